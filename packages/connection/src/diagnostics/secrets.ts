import { secretsIn, type SecretSources } from './find-secrets.ts'
import { formsOf, patternOf, type Form, type Secret } from './forms.ts'

export const MASK = '[redacted]'
/** Fewer leading characters of a secret than this are far more likely to be ordinary text. */
export const MIN_FRAGMENT_LENGTH = 4

interface HeldForm extends Form {
  holders: number
  /** Matches, with no width, where the form's lead ends. */
  afterLead?: RegExp
}

/** The end of a text that more text could turn into a secret. */
export interface OpenEnd {
  /** Where it begins. It is the text's length if there is none. */
  start: number
  /** It follows a secret's name, so it is no coincidence however short it is. */
  isNamed: boolean
}

/**
 * The values to keep out of all output, in each spelling that an echo may have. A short value or a plain word is
 * masked only after its name, so that answers and commands that hold the same word stay true.
 */
export class Secrets {
  /** How much earlier text a stream must remember to know that a name came before. */
  leadLength = 0
  /** How far from a character a secret that covers it, or that secret's name, can reach. */
  reach = 0
  readonly #forms = new Map<string, HeldForm>()
  #pattern: RegExp | undefined
  /** Most streamed chunks are shorter than any secret, and need no search. */
  #shortest = Infinity

  get isEmpty(): boolean {
    return this.#forms.size === 0
  }

  /** Adds one value, or the secrets that some settings hold. Returns the function that forgets them. */
  add(secret: string | SecretSources = {}): () => void {
    return this.addAll(typeof secret === 'string' ? [{ value: secret }] : secretsIn(secret))
  }

  addAll(secrets: readonly Secret[]): () => void {
    let forms = secrets.flatMap(formsOf)
    this.#count(forms, 1)
    return () => {
      this.#count(forms, -1)
      forms = []
    }
  }

  mask(text: string): string {
    return text.length < this.#shortest ? text : text.replace(this.#matcher(), MASK)
  }

  /** Masks text whose end was cut off, perhaps in the middle of a secret. */
  maskCut(text: string): string {
    return this.maskPiece('', text).text
  }

  /** Masks one piece of a stream without delaying it. `carry` is what the previous piece returned. */
  maskPiece(carry: string, piece: string): { text: string; carry: string } {
    if (this.isEmpty) return { text: piece, carry: '' }
    const joined = carry + piece
    const { start, isNamed } = this.openEnd(joined)
    const isFragment = piece !== '' && (isNamed || joined.length - start >= MIN_FRAGMENT_LENGTH)
    const end = isFragment ? MASK : joined.slice(Math.max(start, carry.length))
    return {
      text: this.maskRange(joined, carry.length, start) + end,
      carry: joined.slice(Math.max(0, start - this.leadLength)),
    }
  }

  /** The masked part of `text` between two indexes. A secret that only reaches into it is masked too. */
  maskRange(text: string, from: number, to: number = text.length): string {
    let masked = ''
    let position = from
    for (const match of from >= to || text.length < this.#shortest ? [] : text.matchAll(this.#matcher())) {
      const end = match.index + match[0].length
      if (match.index >= to) break
      if (end <= position) continue
      masked += text.slice(position, match.index) + MASK
      position = end
    }
    return masked + text.slice(position, to)
  }

  openEnd(text: string): OpenEnd {
    const open = { start: text.length, isNamed: false }
    for (const form of this.#forms.values()) {
      const start = openAt(text, form, open.start)
      if (start !== undefined) Object.assign(open, { start, isNamed: form.lead !== undefined })
    }
    if (open.start === text.length || text.length < this.#shortest) return open
    // A whole secret may end in the first characters of one.
    for (const { index, 0: found } of text.matchAll(this.#matcher())) {
      if (index < open.start && index + found.length > open.start) return { start: index, isNamed: false }
    }
    return open
  }

  #count(forms: readonly Form[], change: number): void {
    for (const form of forms) {
      const key = patternOf(form)
      const afterLead = form.lead === undefined ? undefined : new RegExp(`(?<=${form.lead})`, 'y')
      const held = this.#forms.get(key) ?? { ...form, holders: 0, afterLead }
      if ((held.holders += change) > 0) this.#forms.set(key, held)
      else this.#forms.delete(key)
    }
    const held = [...this.#forms.values()]
    this.#pattern = undefined
    this.#shortest = Math.min(...held.map(({ text }) => text.length))
    // A lead's pattern is longer than any text that it matches.
    this.leadLength = Math.max(0, ...held.map(({ lead = '' }) => lead.length))
    this.reach = this.leadLength + Math.max(0, ...held.map(({ text }) => text.length))
  }

  #matcher(): RegExp {
    this.#pattern ??= new RegExp(
      [...this.#forms]
        .sort(([, a], [, b]) => b.text.length - a.text.length)
        .map(([pattern]) => pattern)
        .join('|'),
      'g',
    )
    return this.#pattern
  }
}

/** The first index, ahead of `before`, from which the rest of the text is the beginning of the form. */
function openAt(text: string, { text: value, afterLead }: HeldForm, before: number): number | undefined {
  const first = value.charAt(0)
  // A named value stays open when it is whole, because it may go on to be another: `DEBUG=1`, `DEBUG=12`.
  const earliest = text.length - value.length + (afterLead ? 0 : 1)
  for (let at = text.indexOf(first, earliest); at >= 0 && at < before; at = text.indexOf(first, at + 1)) {
    if (!value.startsWith(text.slice(at))) continue
    if (afterLead) afterLead.lastIndex = at
    if (!afterLead || afterLead.test(text)) return at
  }
  return undefined
}
