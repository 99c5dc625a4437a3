import { locateKeys, REDACTED, type Server, type Span } from '@dsh-llm-acp/provider'
import { hideSecrets } from './hide-secrets.ts'
import { maskSpans } from './mask-spans.ts'

/** Masking such a value wherever it occurs would garble the text, so it is masked only after its name. */
const TRIVIAL = /^(?:.{0,5}|enabled?|disabled?|default|production|development)$/is
/** So many characters of a value are no coincidence where a text was cut. */
const TELLING_LENGTH = 8
const TELLING_LINE_LENGTH = 16

const known = new WeakMap<Server, HiddenValues>()

/** Values that the server had earlier stay among them, because its traffic outlives an edit of its MCP servers. */
export function hiddenValuesOf(server: Server): HiddenValues {
  const values = known.get(server) ?? new HiddenValues()
  known.set(server, values)
  const { settings } = server
  if ('problem' in settings) return values
  const words = [settings.command, ...settings.args]
  // The page shows the command anyway, and a terminal sign-in needs its paths whole.
  const shown = hideSecrets(words).join(' ')
  for (const [name, value] of Object.entries(settings.env)) {
    if (TRIVIAL.test(value) || !shown.includes(value)) values.add(name, value)
  }
  values.addKeysIn(words)
  for (const mcp of settings.mcpServers) {
    for (const [name, value] of Object.entries('url' in mcp ? mcp.headers : mcp.env)) values.add(name, value)
    values.addKeysIn('url' in mcp ? [mcp.url] : [mcp.command, ...mcp.args])
  }
  return values
}

/** What an agent may echo and the browser must not get. The provider masks only values with secret-like names. */
export class HiddenValues {
  readonly #forms = new Set<string>()
  readonly #afterName = new Map<string, RegExp>()

  add(name: string, value: string): void {
    this.#add(name, value)
    this.addKeysIn([value])
  }

  addKeysIn(words: readonly string[]): void {
    for (const [index, word] of words.entries()) {
      for (const { name, start, end } of locateKeys(word, words[index - 1])) this.#add(name, word.slice(start, end))
    }
  }

  readonly mask = (text: string): string => maskSpans(text, this.#find(text))

  /** Masks the pieces of a stream, over which a value may be spread. */
  maskPieces(pieces: readonly string[]): string[] {
    const spans = this.#find(pieces.join(''))
    let end = 0
    return pieces.map((piece) => maskSpans(piece, spans, (end += piece.length) - piece.length))
  }

  #add(name: string, value: string): void {
    const bare = value.trim().replace(/^(?:Bearer|Basic|Token) +/i, '')
    if (!TRIVIAL.test(bare)) {
      const lines = bare.split(/\s*\n\s*/).filter(({ length }) => length >= TELLING_LINE_LENGTH)
      for (const form of [...spellings(bare), ...lines]) this.#forms.add(form)
    } else if (name && bare) {
      const source = String.raw`(?<!\w)${escapeRegExp(name)}[\\"']*[=:, ] ?[\\"']*(${escapeRegExp(bare)})(?!\w)`
      this.#afterName.set(source, new RegExp(source, 'g'))
    }
  }

  #find(text: string): Span[] {
    const named = [...this.#afterName.values()].flatMap((pattern) =>
      [...text.matchAll(pattern)].map(({ 0: all, 1: value = '', index }) => {
        const end = index + all.length
        return { start: end - value.length, end }
      }),
    )
    return [...named, ...[...this.#forms].flatMap((form) => [...heads(text, form), ...tails(text, form)])]
  }
}

/** The whole form, and its start where the text is cut off, or the provider has masked a key, after it. */
function* heads(text: string, form: string): Generator<Span> {
  for (const start of indexesOf(text, form.slice(0, TELLING_LENGTH))) {
    let end = start
    while (end < text.length && text[end] === form[end - start]) end++
    const isCut = end === text.length || text[end] === '…' || text.startsWith(REDACTED, end)
    if (isCut || end - start === form.length) yield { start, end }
  }
}

/** The form's end after a cut. The end of stderr, which is one, begins on a new line. */
function* tails(text: string, form: string): Generator<Span> {
  const tail = form.slice(-TELLING_LENGTH)
  for (const index of indexesOf(text, tail)) {
    const end = index + tail.length
    let start = index
    while (start > 0 && text[start - 1] === form[form.length - end + start - 1]) start--
    if (start === 0 || text[start - 1] === '\n' || text.endsWith(REDACTED, start)) yield { start, end }
  }
}

function* indexesOf(text: string, part: string): Generator<number> {
  for (let index = text.indexOf(part); index >= 0; index = text.indexOf(part, index + 1)) yield index
}

/** As it is, in JSON once and twice, in a URL, and quoted for a shell. */
function spellings(value: string): string[] {
  const json = escapeJson(value)
  return [value, json, escapeJson(json), encodeURIComponent(value.toWellFormed()), value.replaceAll("'", `'\\''`)]
}

const escapeJson = (text: string): string => JSON.stringify(text).slice(1, -1)
const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
