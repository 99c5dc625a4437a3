// Turns each kind of content into the lines that a panel draws.
import type { FileDiff } from '@dsh-llm-acp/translate'
import { diffArrays } from 'diff'

export interface Span {
  text: string
  style?: object
}

export interface Line {
  /** A line number, or a diff's sign. */
  gutter?: string
  kind?: 'added' | 'removed' | 'gap'
  /** A file that the line begins with. */
  path?: string
  spans: Span[]
}

/** Past this many changed lines a diff would hold up the page, so the file is shown as replaced. */
const MAX_EDIT_LENGTH = 1000
const CONTEXT = 3
const GAP: Line = { kind: 'gap', gutter: '⋯', spans: [] }

/** A terminal's red, green, yellow, blue, magenta and cyan, in the colours that dsh's themes have. */
const COLOURS = [undefined, 'error', 'success', 'warn', 'business', 'business', 'business']
// oxlint-disable-next-line no-control-regex -- a terminal's escape sequences
const ESCAPE = /(\x1b(?:\[[\d;:?]*[A-Za-z]|\][^\x07\x1b]*(?:\x07|\x1b\\)))/

const split = (text: string): string[] => (text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/))
const plain = (text: string, gutter?: string): Line => ({ gutter, spans: [{ text }] })

/** The changes to one file, with a few lines of context, and a gap between hunks. */
export function diffLines(diffs: readonly FileDiff[]): Line[] {
  return diffs.flatMap(({ oldText, newText }, index) => {
    const [before, after] = [split(oldText ?? ''), split(newText)]
    const runs = diffArrays(before, after, { maxEditLength: MAX_EDIT_LENGTH }) ?? [
      { value: before, added: false, removed: true },
      { value: after, added: true, removed: false },
    ]
    const lines = runs.flatMap(({ value, added, removed }, position): Line[] => {
      if (added) return value.map((text) => ({ ...plain(text, '+'), kind: 'added' }))
      if (removed) return value.map((text) => ({ ...plain(text, '-'), kind: 'removed' }))
      const same = value.map((text) => plain(text, ' '))
      if (position === 0) return same.slice(-CONTEXT)
      if (position === runs.length - 1) return same.slice(0, CONTEXT)
      return same.length > 2 * CONTEXT ? [...same.slice(0, CONTEXT), GAP, ...same.slice(-CONTEXT)] : same
    })
    return index > 0 ? [GAP, ...lines] : lines
  })
}

/** Some agents number the lines themselves. Text that they did not number may be a summary, and gets no numbers. */
export function fileLines(text: string): Line[] {
  const lines = split(text)
  const parsed = lines.map((line) => /^\s*(\d+)(?:\t|→|: ?| ?\| ?|$)(.*)$/.exec(line))
  const first = parsed.findIndex(Boolean)
  const numbered = parsed.filter((match) => match !== null)
  const isNumbered =
    numbered.length > lines.length / 2 &&
    numbered.some(([, , rest]) => rest) &&
    numbered.every((match, index) => match === parsed[first + index] && +match[1]! === +numbered[0]![1]! + index)
  return lines.map((line, index) => {
    const match = isNumbered && parsed[index]
    return match ? plain(match[2]!, match[1]) : plain(line, isNumbered ? '' : undefined)
  })
}

/** A line of a search that begins with a path can open that file. */
export function searchLines(text: string): Line[] {
  return split(text).map((line) => {
    const path = /^((?:[A-Za-z]:)?[^\s:]+\.[A-Za-z]\w*)(?=:\d|:?$|: )/.exec(line)?.[1]
    return { path, spans: [{ text: line.slice(path?.length) }] }
  })
}

/** Keeps a terminal's colours, drops its other escapes, and shows a progress bar as it was last drawn. */
export function terminalLines(text: string): Line[] {
  let color: string | undefined
  return split(text).map((line) => {
    const drawn = line.split('\r').findLast(Boolean) ?? ''
    const spans = drawn.split(ESCAPE).flatMap((part, index): Span | [] => {
      if (index % 2 === 0) return { text: part, style: color ? { color } : undefined }
      const codes = part.endsWith('m') ? part.slice(2, -1).replaceAll(/[34]8;(5;\d+|2(;\d+){3})/g, '39') : '1'
      for (const code of codes.split(';')) {
        if (!/^(0*|[39]\d)$/.test(code)) continue
        const name = COLOURS[Number(code) % 10]
        color = name && `var(--dsw-alias-state-${name}-primary)`
      }
      return []
    })
    return { spans }
  })
}

/** Arguments, or an answer in JSON, as an indented list of names and values. */
export function outlineLines(value: unknown, indent = ''): Line[] {
  return Object.entries(Object(value)).flatMap(([key, inner]) => {
    const name = { text: `${indent}${Array.isArray(value) ? '•' : `${key}:`} `, style: { opacity: 0.7 } }
    if (typeof inner === 'object' && inner !== null) return [{ spans: [name] }, ...outlineLines(inner, `${indent}  `)]
    const lines = split(String(inner))
    if (lines.length > 1) return [{ spans: [name] }, ...lines.map((line) => plain(`${indent}  ${line}`))]
    return { spans: [name, { text: String(inner) }] }
  })
}

export function answerLines(text: string): Line[] {
  try {
    // A number keeps its digits: an id may be too long for a double.
    const value: unknown = JSON.parse(text, (_key, parsed, context?: { source?: string }) =>
      typeof parsed === 'number' ? (context?.source ?? parsed) : parsed,
    )
    if (typeof value === 'object' && Object.keys(value ?? {}).length > 0) return outlineLines(value)
  } catch {
    // It is plain text.
  }
  return terminalLines(text)
}
