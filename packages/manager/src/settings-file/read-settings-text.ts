import type { Text } from '@dsh-llm-acp/base'
import { isMap } from '@dsh-llm-acp/provider'
import { isPair, LineCounter, parseDocument, Scalar, visit, type Document } from 'yaml'
import type { Section } from '../options.ts'
import { ADVICE, FAULTS, LOSSES } from './texts.ts'

export interface SettingsText {
  /** Every section. In ours, text that YAML took for a number or a boolean is text again. Absent if unusable. */
  sections?: Section
  /** The whole text with those values in quotes and nothing else changed, if there are any. */
  quoted?: string
  /** Each continues a sentence that starts with the file's name. */
  problems: Text[]
}

/** The keys under which a number or a boolean is text. */
const TEXT_KEYS = ['servers', 'env', 'cwd', 'defaultModelId', 'defaultModelName']
/** The keys of a server under which a boolean is meant. */
const SWITCHES = ['harnessTools', 'sandbox', 'options']

/** Reads a YAML file as its author meant it, and finds what a plain parser would lose. */
export function readSettingsText(text: string, section: string): SettingsText {
  if (text.includes('\0')) return unusable(FAULTS.utf16())
  // The parser ends no line at a lone CR, so a comment would silently swallow what follows it.
  const loneCr = text.search(/\r(?!\n)/)
  if (loneCr >= 0) return unusable(FAULTS.macLineEnds({ line: text.slice(0, loneCr).split('\n').length }))
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, prettyErrors: false })
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line
  const [error] = document.errors
  if (error) {
    const advice = CAUSES.find(([sign]) => sign.test(text))?.[1] ?? BY_CODE[error.code] ?? ADVICE.indentation
    return unusable(FAULTS.invalidYaml({ line: lineAt(error.pos[0]), code: error.code, advice: advice() }))
  }
  const sections = toObject(document)
  if (!sections) return unusable(FAULTS.unknownAnchor())
  const ours = sections[section]
  if (!isMap(ours ?? {})) return unusable(FAULTS.sectionNotMap({ section }))

  const problems = Object.keys(sections).flatMap((key) => misplaced(key, section) ?? [])
  const unquoted: Scalar[] = []
  visitValues(document, (node, keys) => {
    const wasRetyped = restoreText(node, keys)
    if (keys[0] !== section) return
    const line = lineAt(node.range![0])
    const loss = lossIn(node, text, keys)
    if (loss) problems.push(FAULTS.lostValue({ line, loss }))
    if (node.type === Scalar.PLAIN && /^[\w-]+:[\u00A0\u3000]/.test(String(node.value))) {
      problems.push(FAULTS.wideSpace({ line }))
    }
    if (wasRetyped && TEXT_KEYS.includes(keys[1]!) && !node.tag) unquoted.push(node)
  })
  if (isMap(ours)) {
    const typed = Object(toObject(document)![section])
    sections[section] = Object.fromEntries(
      Object.entries(ours).map(([key, value]) => [key, TEXT_KEYS.includes(key) ? typed[key] : value]),
    )
  }
  return { sections, quoted: quote(text, unquoted), problems }
}

/** A document for editing, in which `007` is the text "007". */
export function parseAsTyped(text: string): Document {
  const document = parseDocument(text, { keepSourceTokens: true })
  visitValues(document, restoreText)
  return document
}

function visitValues(document: Document, see: (node: Scalar, keys: string[]) => unknown): void {
  visit(document, {
    Scalar(role, node, path) {
      const keys = path.filter(isPair).map((pair) => String(pair.key))
      if (role !== 'key') see(node, keys)
    },
  })
}

function restoreText(node: Scalar, keys: string[]): boolean {
  const isRetyped = typeof node.value === 'number' || (typeof node.value === 'boolean' && !SWITCHES.includes(keys[3]!))
  if (!isRetyped || node.source === String(node.value)) return false
  node.value = node.source
  return true
}

function quote(text: string, scalars: readonly Scalar[]): string | undefined {
  // Bytes that are not UTF-8 were lost in reading, so this text must not be saved.
  if (scalars.length === 0 || text.includes('\uFFFD')) return undefined
  const cuts = scalars.flatMap(({ range }) => range!.slice(0, 2))
  return [0, ...cuts].map((start, index) => text.slice(start, cuts[index])).join("'")
}

/** The parser stumbles over these only further on, or calls them something else. */
const CAUSES: [sign: RegExp, advice: () => Text][] = [
  [/^```/m, ADVICE.codeFence],
  [/^[ -]*(?:[\w-]+:)?[\u00A0\u3000]/m, ADVICE.wideSpaces],
]

const BY_CODE: Record<string, () => Text> = {
  TAB_AS_INDENT: ADVICE.tabs,
  DUPLICATE_KEY: ADVICE.duplicateKey,
  BAD_DQ_ESCAPE: ADVICE.backslashes,
  MULTIPLE_DOCS: ADVICE.twoDocuments,
}

export function unusable(fault: Text): SettingsText {
  return { problems: [FAULTS.unusable({ fault })] }
}

function toObject(document: Document): Record<string, unknown> | undefined {
  try {
    return Object(document.toJS())
  } catch {
    // Its message quotes the value.
    return undefined
  }
}

function misplaced(key: string, section: string): Text | undefined {
  if (/^\s/.test(key)) return FAULTS.wideIndent()
  if (key === 'servers') return FAULTS.serversAtTop({ section })
  // Also a package's name that ends with the section's.
  const bare = (name: string): string => name.toLowerCase().replaceAll(/[\W_]/g, '')
  const isMisspelt = key !== section && bare(key).endsWith(bare(section))
  return isMisspelt ? FAULTS.misspeltSection({ key: JSON.stringify(key), section }) : undefined
}

/** What YAML silently made of a value that was probably meant as written. */
function lossIn(node: Scalar, text: string, keys: string[]): Text | undefined {
  const [start, end] = node.range!
  const written = text.slice(start, end)
  if (node.tag?.startsWith('!')) return LOSSES.tag()
  if (node.type === Scalar.QUOTE_DOUBLE && /\b[a-z]:\\[^\\]/i.test(written)) return LOSSES.escape()
  if (node.value !== null) return undefined
  if (node.anchor) return LOSSES.anchor()
  const isVariable = keys.at(-2) === 'env' || keys.at(-2) === 'headers'
  if (isVariable && /^[ \t]*#\S/.test(text.slice(end))) return LOSSES.comment()
  const isMeant = written !== '' && (isVariable || keys.at(-1) === 'cwd')
  return isMeant ? LOSSES.nothing({ written }) : undefined
}
