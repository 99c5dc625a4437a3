import type { FileDiff, ToolCall } from '@dsh-llm-acp/translate'

/** A call as dsh's page holds it: running, or settled. Newer releases also pass one that has no arguments yet. */
export type CallBlock =
  | { argsRaw?: string }
  | {
      kind: 'tool-result'
      call: { argsRaw: string } | null
      content: readonly { type: string; text?: string }[]
      isError: boolean
      meta?: { diffs?: FileDiff[] }
    }

export interface CallView {
  state: 'running' | 'done' | 'failed'
  /** The one line beside the title. */
  summary: string
  /** The file that the summary names. */
  path?: string
  /** The command, or the arguments that the summary leaves out. */
  input?: string
  diffs: FileDiff[]
  output: string
  exitCode?: string
}

type Arguments = Record<string, unknown>
type Shown = Pick<CallView, 'summary' | 'path' | 'input'> & { diffs?: FileDiff[] }

const EXIT_STATUS = /(?:^|\n)\[exit code: (-?\d+)\]$/

export function readCall(card: ToolCall['card'], block: CallBlock): CallView {
  if (!('kind' in block)) return { state: 'running', diffs: [], output: '', ...readArguments(card, block.argsRaw) }
  const shown = readArguments(card, block.call?.argsRaw)
  const text = block.content.map((part) => part.text ?? `[${part.type}]`).join('\n')
  const status = card === 'bash' ? EXIT_STATUS.exec(text) : null
  return {
    ...shown,
    state: block.isError || status ? 'failed' : 'done',
    // A change that failed was not made.
    diffs: block.isError ? [] : (block.meta?.diffs ?? shown.diffs ?? []),
    output: text.slice(0, status?.index).trimEnd(),
    exitCode: status?.[1],
  }
}

function readArguments(card: ToolCall['card'], json: string | undefined): Shown {
  const args = parse(json)
  if (!args) return { summary: '' }
  const text = (key: string): string => (typeof args[key] === 'string' ? args[key] : '')
  const path = text('file_path')
  switch (card) {
    case 'bash':
      return { summary: text('description') || text('command'), input: `$ ${text('command')}` }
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
    case 'other': {
      const hasInput = Object.keys(args.input ?? {}).length > 0
      return { summary: text('title'), input: hasInput ? JSON.stringify(args.input, null, 2) : undefined }
    }
  }
}

/** Any model can write a call of any name into the log, with any text for its arguments. */
function parse(json: string | undefined): Arguments | undefined {
  try {
    return Object(JSON.parse(json ?? ''))
  } catch {
    return undefined
  }
}
