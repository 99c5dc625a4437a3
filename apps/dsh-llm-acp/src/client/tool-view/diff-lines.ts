import type { FileDiff } from '@dsh-llm-acp/translate'

const CONTEXT = 3

/** A change as one hunk. Agents often report whole files, so the lines that both ends share are cut to a few. */
export function diffLines({ oldText, newText }: FileDiff): Record<'above' | 'removed' | 'added' | 'below', string[]> {
  const before = linesOf(oldText)
  const after = linesOf(newText)
  const shortest = Math.min(before.length, after.length)
  let head = 0
  while (head < shortest && before[head] === after[head]) head += 1
  let tail = 0
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1
  return {
    above: before.slice(Math.max(0, head - CONTEXT), head),
    removed: before.slice(head, before.length - tail),
    added: after.slice(head, after.length - tail),
    below: before.slice(before.length - tail, before.length - tail + CONTEXT),
  }
}

function linesOf(text: string | null): string[] {
  return text ? text.replace(/\n$/, '').split('\n') : []
}
