import { isDeepStrictEqual } from 'node:util'
import { isPair, LineCounter, parseDocument, Scalar, visit, type Document } from 'yaml'

export interface SettingsText {
  /** The section as dsh reads it. */
  section?: unknown
  /** Those of its keys that hold text which YAML took for something else, with that text restored. */
  restored: Record<string, unknown>
  /** The whole text with those values in quotes and nothing else changed, if there are any. */
  quoted?: string
  /** Each continues a sentence that starts with the file's name. None quotes a value. */
  problems: string[]
}

/** The keys under which a number or a boolean is only ever text. */
const TEXT_KEYS = ['servers', 'env', 'cwd', 'defaultModelId', 'defaultModelName']

/** Finds what is lost between the text of settings.yaml and the values that dsh makes of it. */
export function readSettingsText(text: string, namespace: string): SettingsText {
  if (text.includes('\0')) return unreadable('is saved as UTF-16. Save it as UTF-8')
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, prettyErrors: false })
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line
  const [error] = document.errors
  if (error) {
    const advice =
      CAUSES.find(([sign]) => sign.test(text))?.[1] ??
      ADVICE[error.code] ??
      'Check the indentation there, and quote any value that holds ": " or a bracket'
    return unreadable(`is not valid YAML at line ${lineAt(error.pos[0])} (${error.code}). ${advice}`)
  }
  const root = toObject(document)
  if (!root) return unreadable('has a value that starts with * but names no anchor. Put it in single quotes')

  const problems = Object.keys(root).flatMap((key) => misplaced(key, namespace) ?? [])
  const unquoted: Scalar[] = []
  visit(document, {
    Scalar(key, node, path) {
      if (key === 'key') return
      const keys = path.filter(isPair).map((pair) => String(pair.key))
      const loss = keys[0] === namespace && lossIn(node, text, keys)
      if (loss) problems.push(`has at line ${lineAt(node.range![0])} ${loss}. Put the value in single quotes`)
      if (keys[0] === namespace && node.type === Scalar.PLAIN && /^[\w-]+:[\u00A0\u3000]/.test(String(node.value))) {
        problems.push(`has at line ${lineAt(node.range![0])} a no-break or wide space after a key. Retype it`)
      }
      const isRetyped = typeof node.value === 'number' || typeof node.value === 'boolean'
      if (!isRetyped || node.source === String(node.value) || keys.at(-1) === 'harnessTools') return
      node.value = node.source
      if (keys[0] === namespace && TEXT_KEYS.includes(keys[1]!) && !node.tag) unquoted.push(node)
    },
  })
  const section = Object(root[namespace])
  const typed = Object(toObject(document)![namespace])
  const changed = TEXT_KEYS.filter((key) => !isDeepStrictEqual(typed[key], section[key]))
  const restored = Object.fromEntries(changed.map((key) => [key, typed[key]]))
  return { section: root[namespace], restored, quoted: quote(text, unquoted), problems }
}

function quote(text: string, scalars: readonly Scalar[]): string | undefined {
  // Bytes that are not UTF-8 were lost in reading, so this text must not be saved.
  if (scalars.length === 0 || text.includes('\uFFFD')) return undefined
  const cuts = scalars.flatMap(({ range }) => range!.slice(0, 2))
  return [0, ...cuts].map((start, index) => text.slice(start, cuts[index])).join("'")
}

/** The parser stumbles over these only further on, or calls them something else. */
const CAUSES: [sign: RegExp, advice: string][] = [
  [/\r[^\n]/, 'It has old Mac line ends (CR): save it with LF or CRLF'],
  [/^```/m, 'Remove the ``` lines'],
  [/^[ -]*(?:[\w-]+:)?[\u00A0\u3000]/m, 'It has no-break or wide spaces: replace them with ordinary ones'],
]

const ADVICE: Record<string, string> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs',
  DUPLICATE_KEY: 'That key is already there: merge the two',
  BAD_DQ_ESCAPE: 'Put a value with backslashes in single quotes',
  MULTIPLE_DOCS: 'Remove the --- line',
}

function unreadable(problem: string): SettingsText {
  return { restored: {}, problems: [`${problem}. Until then dsh cannot use it`] }
}

function toObject(document: Document): Record<string, unknown> | undefined {
  try {
    return Object(document.toJS())
  } catch {
    // Its message quotes the value.
    return undefined
  }
}

function misplaced(key: string, namespace: string): string | undefined {
  if (/^\s/.test(key)) return 'is indented with no-break or wide spaces. Replace them with ordinary ones'
  if (key === 'servers') return `has "servers" at its top level. Indent it under "${namespace}"`
  const isMisspelt = key !== namespace && /^\W*(?:dsh[\W_]?)?llm[\W_]?acp\W*$/i.test(key)
  return isMisspelt ? `has a section ${JSON.stringify(key)}. Did you mean "${namespace}"?` : undefined
}

/** What YAML silently made of a value that was probably meant as written. */
function lossIn(node: Scalar, text: string, keys: string[]): string | undefined {
  const [start, end] = node.range!
  const written = text.slice(start, end)
  if (node.tag?.startsWith('!')) return 'a value that starts with !, which YAML drops'
  if (node.type === Scalar.QUOTE_DOUBLE && /\b[a-z]:\\[^\\]/i.test(written)) {
    return 'a Windows path in double quotes, where a backslash is an escape'
  }
  if (node.value !== null) return undefined
  if (node.anchor) return 'a value that starts with &, which YAML drops'
  const isVariable = keys.at(-2) === 'env' || keys.at(-2) === 'headers'
  if (isVariable && /^[ \t]*#\S/.test(text.slice(end))) return 'a value that starts with #, which begins a comment'
  const isMeant = written !== '' && (isVariable || keys.at(-1) === 'cwd')
  return isMeant ? `${written}, which YAML reads as nothing` : undefined
}
