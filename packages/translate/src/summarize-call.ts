import type { AgentCall } from './agent-call.ts'
import { commandOf, workdirOf } from './choose-card.ts'
import { clipText, type Mask } from './clip.ts'
import type { FileDiff } from './turn-event.ts'

const PREVIEW_LINES = 12
const PREVIEW_LENGTH = 1000

/** What a call will run or change, for the person who is asked to approve it. */
export function summarizeCall(call: AgentCall, mask: Mask): string {
  return clipText([call.caveat, ...describe(call)].filter(Boolean).join('\n'), mask)
}

function describe({ kind, title, input, paths, output, explanation }: AgentCall): (string | undefined)[] {
  const command = commandOf(input)
  if (command && kind === 'execute') {
    const folder = workdirOf(input)
    return [folder ? `Run in ${folder}: ${command}` : `Run: ${command}`]
  }
  if (kind === 'edit' && output.diffs.length > 0) {
    return [`Change ${[...paths].join(', ')}`, ...output.diffs.map(preview)]
  }
  const details = Object.keys(input).length > 0 ? JSON.stringify(input) : [...paths].join(', ')
  return [title, explanation, details === title ? undefined : details]
}

/** The lines that differ, without those that both sides start or end with. */
function preview({ oldText, newText }: FileDiff): string {
  const before = oldText?.replace(/\n$/, '').split('\n') ?? []
  const after = newText === '' ? [] : newText.replace(/\n$/, '').split('\n')
  let start = 0
  while (start < before.length && before[start] === after[start]) start += 1
  while (before.length > start && after.length > start && before.at(-1) === after.at(-1)) {
    before.pop()
    after.pop()
  }
  return [...marked('-', before.slice(start)), ...marked('+', after.slice(start))].join('\n')
}

function marked(sign: string, lines: readonly string[]): string[] {
  const shown = lines.slice(0, PREVIEW_LINES).map((line) => `${sign} ${clipText(line, String, PREVIEW_LENGTH)}`)
  return lines.length > shown.length ? [...shown, `${sign} [… ${lines.length - shown.length} more lines …]`] : shown
}
