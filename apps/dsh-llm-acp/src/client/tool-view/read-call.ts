import type { FileDiff, ToolCall, ToolResult } from '@dsh-llm-acp/translate'
import type { CardMeta } from '../protocol.ts'

interface SettledBlock {
  kind: 'tool-result'
  call: { argsRaw: string } | null
  content: readonly { type: string; text?: string }[]
  isError: boolean
  error?: { code: string }
  meta?: Partial<CardMeta>
}

/** A call as dsh's page holds it: running, or settled. Newer releases also pass one that has no arguments yet. */
export type CallBlock = { argsRaw?: string } | SettledBlock

/** `unknown` is a command that ended with no exit code, and `unfinished` a call that never ended. */
export type CallState = ToolResult['outcome'] | 'running' | 'unfinished'

export interface CallView extends Pick<ToolResult, 'exitCode' | 'cut'> {
  state: CallState
  /** The one line beside the title. */
  summary: string
  /** The file that the summary names. */
  path?: string
  command?: string
  /** The arguments that the summary leaves out. */
  input?: object
  diffs: FileDiff[]
  /** The paths of saved images. */
  images: string[]
  output: string
}

type Asked = Pick<CallView, 'summary' | 'path' | 'command' | 'input'> & { diffs?: FileDiff[] }
type Ending = Pick<CallView, 'state' | 'exitCode' | 'output'>

const IMAGE_LINE = /^\[image: (.+[/\\][\da-f-]{36}\.\w+)\](?:\n|$)/gy
const EXIT_LINE = /(?:^|\n)\[exit code: (-?\d+)\]$/

/** Logs from before results had an `outcome` end in one of these instead. */
const STORED_ENDINGS: [sentence: string, CallState][] = [
  ['Permission was refused.', 'refused'],
  ['Still running in the background.', 'background'],
  ['Interrupted. If it had started, the command may still be running.', 'cancelled'],
  ['The turn was cancelled. The command may still be running.', 'cancelled'],
  ['The turn ended first; the command may still be running.', 'unfinished'],
  ['The turn ended without a result for this call.', 'unfinished'],
  ['The call failed.', 'failed'],
]

/** What dsh writes by itself, for the model, after a cancel or a crash. */
const DSH_ENDINGS: Partial<Record<string, CallState>> = {
  ABORTED: 'cancelled',
  ABORTED_BEFORE_DISPATCH: 'cancelled',
  interrupted: 'cancelled',
  TOOL_NOT_STARTED: 'unfinished',
  TOOL_OUTCOME_UNKNOWN: 'unfinished',
}

export function readCall(card: ToolCall['card'], block: CallBlock): CallView {
  if (!('kind' in block))
    return { state: 'running', diffs: [], images: [], output: '', ...readArguments(card, block.argsRaw) }
  const asked = readArguments(card, block.call?.argsRaw)
  const { output, ...ending } = readEnding(card, block)
  return {
    ...asked,
    ...ending,
    cut: block.meta?.cut,
    diffs: block.meta?.diffs ?? asked.diffs ?? [],
    images: Array.from(output.matchAll(IMAGE_LINE), ([, path]) => path!),
    output: output.replaceAll(IMAGE_LINE, '').trimEnd(),
  }
}

function readEnding(card: ToolCall['card'], { content, isError, error, meta }: SettledBlock): Ending {
  const whole = content.map((part) => part.text ?? '').join('\n')
  const text = isError ? whole.replace(/^Error: /, '') : whole
  if (meta?.outcome) {
    const state = meta.outcome === 'unknown' && isError ? 'unfinished' : meta.outcome
    return { state, exitCode: meta.exitCode, output: text.slice(0, meta.outputLength) }
  }
  const endedByDsh = DSH_ENDINGS[error?.code ?? '']
  if (endedByDsh) return { state: endedByDsh, output: '' }
  const exit = card === 'bash' ? EXIT_LINE.exec(text) : null
  if (exit) return { state: 'failed', exitCode: Number(exit[1]), output: text.slice(0, exit.index) }
  const [sentence, state] = STORED_ENDINGS.find(([ending]) => `\n${text}`.endsWith(`\n${ending}`)) ?? []
  if (sentence && state) return { state, output: text.slice(0, -sentence.length) }
  return { state: isError ? 'failed' : card === 'bash' ? 'unknown' : 'succeeded', output: text }
}

function readArguments(card: ToolCall['card'], json: string | undefined): Asked {
  const args = parse(json)
  if (!args) return { summary: '' }
  const text = (key: string): string => (typeof args[key] === 'string' ? args[key] : '')
  const path = text('file_path')
  switch (card) {
    case 'bash':
      return { summary: text('description') || text('command'), command: text('command') }
    case 'read':
      return { summary: path, path }
    case 'edit':
      return { summary: path, path, diffs: [{ path, oldText: text('old_string'), newText: text('new_string') }] }
    case 'write':
      return { summary: path, path, diffs: [{ path, oldText: null, newText: text('content') }] }
    case 'grep':
      return { summary: [text('pattern'), text('path'), text('include')].filter(Boolean).join(' · ') }
    case 'web_fetch':
      return { summary: text('url') }
    case 'other':
      return {
        summary: text('title'),
        input: Object.keys(args.input ?? {}).length > 0 ? Object(args.input) : undefined,
      }
  }
}

/** Any model can write a call of any name into the log, with any text for its arguments. */
function parse(json: string | undefined): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(json ?? ''))
  } catch {
    return undefined
  }
}
