export const MASK = '[redacted]'
/** Masking shorter values, such as `1` or `true`, would garble everything and hide nothing. */
const MIN_SECRET_LENGTH = 6
/** What people give as the key of a local model server. These are words that answers and commands hold too. */
const PLACEHOLDER = /^(?:ollama|lm-?studio|litellm|anything|placeholder|not[- ]needed|unused)$/i
/** Fewer leading characters of a secret than this are far more likely to be ordinary text. */
export const MIN_FRAGMENT_LENGTH = 4

/** Whether an environment variable or header of this name is taken to hold a secret. */
export function isSecretName(name: string): boolean {
  return /KEY|TOKEN(?!S)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|AUTHORIZATION|COOKIE|(^|[_-])(AUTH|PAT|PASS)$/i.test(name)
}

/** The values to keep out of all output, in each spelling that an echo may have. */
export class Secrets {
  /** How many holders each spelling has. */
  readonly #forms = new Map<string, number>()
  #pattern: RegExp | undefined
  /** Most streamed chunks are shorter than any secret, and need no search. */
  #shortest = Infinity

  /** Returns the function that forgets the value. */
  add(value: string): () => void {
    let forms = spellings(value)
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
    if (this.#forms.size === 0) return { text: piece, carry: '' }
    const joined = carry + piece
    const open = this.openAt(joined)
    const isFragment = piece !== '' && joined.length - open >= MIN_FRAGMENT_LENGTH
    const end = isFragment ? MASK : joined.slice(Math.max(open, carry.length))
    return { text: this.maskFrom(joined.slice(0, open), carry.length) + end, carry: joined.slice(open) }
  }

  /** The masked text from `start` on. A secret that begins before it is masked too. */
  maskFrom(text: string, start: number): string {
    if (start === 0) return this.mask(text)
    let masked = ''
    let position = start
    for (const match of text.length < this.#shortest ? [] : text.matchAll(this.#matcher())) {
      const end = match.index + match[0].length
      if (end <= position) continue
      masked += text.slice(position, match.index) + MASK
      position = end
    }
    return masked + text.slice(position)
  }

  /** Where the end of `text` begins that more text could turn into a secret; its length if there is none. */
  openAt(text: string): number {
    let open = text.length
    for (const form of this.#forms.keys()) {
      const first = form.charAt(0)
      let start = text.indexOf(first, text.length - form.length + 1)
      while (start >= 0 && start < open && !form.startsWith(text.slice(start))) start = text.indexOf(first, start + 1)
      if (start >= 0 && start < open) open = start
    }
    if (open === text.length || text.length < this.#shortest) return open
    // A whole secret may end in the first characters of one.
    for (const match of text.matchAll(this.#matcher())) {
      if (match.index < open && match.index + match[0].length > open) return match.index
    }
    return open
  }

  #count(forms: readonly string[], change: number): void {
    for (const form of forms) {
      const holders = (this.#forms.get(form) ?? 0) + change
      if (holders > 0) this.#forms.set(form, holders)
      else this.#forms.delete(form)
    }
    this.#pattern = undefined
    this.#shortest = Math.min(...[...this.#forms.keys()].map((form) => form.length))
  }

  #matcher(): RegExp {
    this.#pattern ??= new RegExp(
      [...this.#forms.keys()]
        .sort((a, b) => b.length - a.length)
        .map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
        .join('|'),
      'g',
    )
    return this.#pattern
  }
}

function spellings(value: string): string[] {
  const bare = value.trim().replace(/^(Bearer|Basic|Token) +/i, '')
  if (bare.length < MIN_SECRET_LENGTH || PLACEHOLDER.test(bare)) return []
  const escaped = escapeJson(bare)
  const ascii = escaped.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  const slashed = escaped.replaceAll('/', '\\/')
  return [...new Set([bare, escaped, escapeJson(escaped), ascii, slashed, encodeURIComponent(bare.toWellFormed())])]
}

function escapeJson(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}
