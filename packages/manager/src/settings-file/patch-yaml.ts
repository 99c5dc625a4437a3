import type { Text } from '@dsh-llm-acp/base'
import { isAlias, isCollection, isMap, isNode, isScalar, Scalar, visit, type Document, type Node } from 'yaml'
import { changesBetween, type Change } from './changes-between.ts'
import { parseAsTyped } from './read-settings-text.ts'
import { FAULTS } from './texts.ts'
import { indexOfKey, inFlowStyle, YamlText, type Collection } from './yaml-text.ts'

/**
 * Changes the text of a document from one value to another by replacing only the characters that must go. Printing
 * the parsed document again would reformat all of it. A comment on a line of its own is never deleted.
 */
export function patchYaml(text: string, before: object, after: object): string | { fault: Text } {
  let patched = text
  for (const change of changesBetween(before, after)) {
    const next = applyChange(new YamlText(patched), change)
    if (typeof next !== 'string') return next
    patched = next
  }
  return patched
}

function applyChange(source: YamlText, change: Change): string | { fault: Text } {
  const document = parseAsTyped(source.text)
  if (document.errors.length > 0) return { fault: FAULTS.unpatchable() }
  if (change.op === 'set' && change.path.length === 0) return setRoot(source, document, Object(change.value))

  const onPath: unknown[] = [document.contents]
  let place: [Collection, number] | undefined
  for (const [depth, key] of change.path.entries()) {
    const parent = onPath.at(-1)
    if (!isCollection(parent) || indexOfKey(parent, key) < 0) return { fault: FAULTS.unpatchable() }
    place = [parent, indexOfKey(parent, key)]
    const { value } = source.entry(...place)
    // What an alias stands for is written out first, so that the change stays in this one place.
    const reachesInside = depth < change.path.length - 1 || change.op === 'insert'
    if (isAlias(value) && reachesInside) {
      const shared = findShared(source, document, onPath)
      return shared ?? applyChange(new YamlText(set(source, ...place, value.toJS(document))), change)
    }
    onPath.push(value)
  }

  const target = onPath.at(-1)
  if (change.op === 'rename') onPath.pop()
  else if (change.op !== 'insert' && isNode(target)) visit(target, (_, inner) => void onPath.push(inner))
  const shared = findShared(source, document, onPath)
  if (shared) return shared

  if (change.op === 'insert') {
    return isCollection(target) ? insert(source, target, change.added, change.index) : { fault: FAULTS.unpatchable() }
  }
  if (change.op === 'set') return set(source, ...place!, change.value)
  return change.op === 'remove' ? remove(source, ...place!) : rename(source, ...place!, change.key)
}

/** An alias that would change along with the nodes, unless it is one of them. */
function findShared(source: YamlText, document: Document, changing: readonly unknown[]): { fault: Text } | undefined {
  let fault: Text | undefined
  visit(document, {
    Alias(_, alias) {
      if (changing.includes(alias) || !changing.includes(alias.resolve(document))) return
      const line = source.text.slice(0, alias.range![0]).split('\n').length
      fault ??= FAULTS.sharedValue({ anchor: alias.source, line })
    },
  })
  return fault && { fault }
}

/** The document is empty, or is to become so. */
function setRoot(source: YamlText, { contents }: Document, value: object): string {
  const [from, to] = contents?.range ?? [source.text.length, source.text.length]
  const kept = source.splice(from, to, source.commentLines(from, to))
  const gap = /^\uFEFF?$|\n$/.test(kept) ? '' : source.lineBreak
  return kept + gap + source.inBlockStyle(value).join(source.lineBreak) + source.lineBreak
}

function set(source: YamlText, parent: Collection, index: number, value: unknown): string {
  const { start, body, end, value: old } = source.entry(parent, index)
  const hasOld = end > body
  if (hasOld && (parent.flow || staysOnItsLine(old, value))) {
    const comments = source.commentLines(old!.range![0], end)
    const text = source.splice(old!.range![0], end, inlineValue(source, value, old, parent.flow))
    const lineEnd = text.length - source.text.length + source.lineEnd(end)
    return text.slice(0, lineEnd) + comments + text.slice(lineEnd)
  }
  if (parent.flow)
    return source.splice(body, body, `${source.text[body - 1] === ':' ? '' : ':'} ${inFlowStyle([value])}`)

  const [first = '', ...rest] = source.inBlockStyle(isMap(parent) ? { k: value } : [value])
  const head = first.slice(isMap(parent) ? 'k:'.length : '-'.length)
  const comments = source.commentAfter(body) + source.commentLines(body, end)
  return source.splice(body, source.lineEnd(end), head + comments + source.toLines(rest, source.indentAt(start)))
}

function staysOnItsLine(old: Node | undefined, value: unknown): boolean {
  const isCollectionValue = typeof value === 'object' && value !== null
  if (isCollection(old)) return old.flow === true && (old.items.length > 0 || !isCollectionValue)
  const wasBlockText = isScalar(old) && (old.type === Scalar.BLOCK_LITERAL || old.type === Scalar.BLOCK_FOLDED)
  return !wasBlockText && !isCollectionValue
}

/** Text keeps the kind of quotes that it had. */
function inlineValue(source: YamlText, value: unknown, old: Node | undefined, isInFlow = false): string {
  if (typeof value !== 'string') return inFlowStyle([value])
  const type = isScalar(old) ? old.type : undefined
  if (type === Scalar.QUOTE_DOUBLE || /\p{Cc}/u.test(value)) return JSON.stringify(value)
  if (type === Scalar.QUOTE_SINGLE) return `'${value.replaceAll("'", "''")}'`
  return isInFlow ? inFlowStyle([value]) : source.inBlockStyle([value]).join().slice('- '.length)
}

function rename(source: YamlText, parent: Collection, index: number, key: string): string {
  const { start, body } = source.entry(parent, index)
  return source.splice(start, body, `${inFlowStyle([key])}:`)
}

function insert(source: YamlText, parent: Collection, added: object, index = parent.items.length): string {
  const { start, end } = source.entry(parent, Math.max(0, index - 1))
  const indent = source.indentAt(start)
  const lineEnd = source.lineEnd(end)
  if (!parent.flow) {
    const lines = source.toLines(source.inBlockStyle(added), indent)
    if (index > 0) return source.splice(lineEnd, lineEnd, lines)
    return source.splice(start, start, lines.trimStart() + source.lineBreak + indent)
  }

  const entries = inFlowStyle(added)
  const lineAfter = /^\s*(,?)\s*(?:#.*)?$/.exec(source.text.slice(end, lineEnd))
  if (index === 0) return source.splice(start, start, `${entries},${lineAfter ? source.lineBreak + indent : ' '}`)
  if (!lineAfter) return source.splice(end, end, `, ${entries}`)
  // The collection is spread over lines, and a comment may end this one.
  const [comma, ownComma] = lineAfter[1] ? ['', ','] : [',', '']
  const ownLine = source.lineBreak + indent + entries + ownComma
  return source.splice(end, lineEnd, comma + source.text.slice(end, lineEnd) + ownLine)
}

function remove(source: YamlText, parent: Collection, index: number): string {
  const { start, end } = source.entry(parent, index)
  const lineEnd = source.lineEnd(end)
  const rest = source.text.slice(end, lineEnd)
  const endsLine = !parent.flow || /^\s*,?\s*(?:#.*)?$/.test(rest)
  if (endsLine && (!parent.flow || source.beginsLine(start))) {
    const comments = source.commentLines(start, end)
    // The first key of an item in a list shares its line with the dash.
    if (!source.beginsLine(start)) return source.splice(source.text.slice(0, start).trimEnd().length, lineEnd, comments)
    const from = source.lineStart(start)
    // A file may mix LF and CRLF.
    const next = source.text.indexOf('\n', lineEnd) + 1 || source.text.length
    return source.splice(from, next, comments && comments.slice(source.lineBreak.length) + source.lineBreak)
  }
  const commaAfter = /^\s*,[ \t]*(?![ \t#])/.exec(rest)?.[0] ?? /^\s*,/.exec(rest)?.[0]
  if (commaAfter) return source.splice(start, end + commaAfter.length, '')
  const commaBefore = /,\s*$/.exec(source.text.slice(source.lineStart(start), start))?.[0] ?? ''
  return source.splice(start - commaBefore.length, end, '')
}
