import { isCollection, isMap, isNode, isPair, Lexer, stringify, type Node, type YAMLMap, type YAMLSeq } from 'yaml'

const STYLE = { lineWidth: 0, aliasDuplicateObjects: false }

export type Collection = YAMLMap | YAMLSeq

/** One pair of a map or item of a list, by its offsets in the text. */
export interface Entry {
  /** At the key or the dash; in a flow list, at the item. */
  start: number
  /** After the colon or the dash. */
  body: number
  /** After the last character of the value, ahead of any comment. */
  end: number
  value: Node | undefined
}

/** The text of a YAML document, with what it takes to change a part and leave the rest as it is. */
export class YamlText {
  readonly text: string
  readonly lineBreak: string

  constructor(text: string) {
    this.text = text
    this.lineBreak = text.includes('\r\n') ? '\r\n' : '\n'
  }

  entry(parent: Collection, index: number): Entry {
    const item = parent.items[index]
    const held = isPair(item) ? item.value : item
    const value = isNode(held) ? held : undefined
    let [start, body] = [value?.range?.[0] ?? 0, value?.range?.[0] ?? 0]
    if (isPair(item) && isNode(item.key)) {
      const colon = item.srcToken?.sep?.find(({ type }) => type === 'map-value-ind')
      ;[start, body] = [item.key.range![0], colon ? colon.offset + 1 : item.key.range![1]]
    } else if (parent.srcToken?.type === 'block-seq') {
      start = parent.srcToken.items.flatMap((each) => each.start).filter(({ type }) => type === 'seq-item-ind')[
        index
      ]!.offset
      body = start + 1
    } else {
      // An anchor or a tag belongs to the item.
      start -= /(?:[&!][^\s,[\]{}]+\s+)*$/.exec(this.text.slice(this.lineStart(start), start))![0].length
    }
    return { start, body, end: this.#endOf(value) ?? body, value }
  }

  lineStart(offset: number): number {
    return Math.max(this.text.lastIndexOf('\n', offset - 1) + 1, Number(this.text.startsWith('\uFEFF')))
  }

  lineEnd(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/)
  }

  /** As many spaces as there are characters ahead of the offset in its line. */
  indentAt(offset: number): string {
    return ' '.repeat(offset - this.lineStart(offset))
  }

  beginsLine(offset: number): boolean {
    return this.text.slice(this.lineStart(offset), offset).trim() === ''
  }

  /** The comments between two offsets that have a line to themselves, each after its line break. */
  commentLines(from: number, to: number): string {
    const own = this.#comments().filter((offset) => offset >= from && offset < to && this.beginsLine(offset))
    return own.map((offset) => this.lineBreak + this.text.slice(this.lineStart(offset), this.lineEnd(offset))).join('')
  }

  /** The comment on the rest of the offset's line, with the spaces ahead of it. */
  commentAfter(offset: number): string {
    const end = this.lineEnd(offset)
    const start = this.#comments().find((comment) => comment >= offset && comment < end)
    return start === undefined ? '' : this.text.slice(this.text.slice(0, start).trimEnd().length, end)
  }

  /** The lines of a collection, indented in steps as wide as the document's first. */
  inBlockStyle(collection: object): string[] {
    const indent = /^ {2,8}(?=\w)/m.exec(this.text)?.[0].length ?? 2
    return stringify(collection, { ...STYLE, indent })
      .replace(/\n$/, '')
      .split('\n')
  }

  /** Indented lines, each after its line break. */
  toLines(lines: readonly string[], indent: string): string {
    return lines.map((line) => this.lineBreak + (line && indent + line)).join('')
  }

  splice(from: number, to: number, replacement: string): string {
    return this.text.slice(0, from) + replacement + this.text.slice(to)
  }

  #endOf(node: Node | undefined): number | undefined {
    if (isCollection(node) && !node.flow) return this.entry(node, node.items.length - 1).end
    if (!node?.range || node.range[0] === node.range[1]) return undefined
    return this.text.slice(0, node.range[1]).trimEnd().length
  }

  /** A `#` may also lie within a value, which only the lexer can tell. */
  #comments(): number[] {
    const offsets: number[] = []
    let offset = 0
    let isScalar = false
    for (const token of new Lexer().lex(this.text)) {
      if (!isScalar && token.startsWith('#')) offsets.push(offset)
      // The lexer adds markers that are not in the text. U+001F comes ahead of a scalar.
      const isMarker: boolean = !isScalar && ['\u0002', '\u0018', '\u001F'].includes(token)
      if (!isMarker) offset += token.length
      isScalar = isMarker && token === '\u001F'
    }
    return offsets
  }
}

export const indexOfKey = (parent: Collection, key: string | number): number =>
  isMap(parent) ? parent.items.findIndex((pair) => String(pair.key) === key) : Number(key)

/** The entries of a collection on one line, without its brackets. */
export function inFlowStyle(collection: object): string {
  const written = stringify(collection, { ...STYLE, collectionStyle: 'flow', flowCollectionPadding: false }).trimEnd()
  return (written.includes('\n') ? JSON.stringify(collection) : written).slice(1, -1)
}
