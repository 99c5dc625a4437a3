import { AcpError, isSecretName, type TrafficEntry } from '@dsh-llm-acp/provider'

export const MASK = '••••'
const ASSIGNMENT = /(?<![\w-])([\w-]+)=[^&\s]+/g
const HEADER = /^([\w-]+): ?(?!\/\/).+/
const URL_PASSWORD = /(:\/\/[^\s/:@]*:)[^\s/@]+@/
/** A long line is cut, perhaps before the closing quote. */
const JSON_VALUE = /"value":"(?:[^"\\]|\\.)*"?/g

/** Masks the keys that people put in arguments and URLs: `--api-key x`, `TOKEN=x`, `Authorization: x`, `user:x@`. */
export function hideSecrets(words: readonly string[]): string[] {
  return words.map((word, index) => {
    const option = /^--([\w-]+)$/.exec(words[index - 1] ?? '')?.[1]
    if (option && isSecretName(option) && !word.startsWith('-')) return MASK
    return word
      .replace(ASSIGNMENT, (all, name: string) => (isSecretName(name) ? `${name}=${MASK}` : all))
      .replace(HEADER, (all, name: string) => (isSecretName(name) ? `${name}: ${MASK}` : all))
      .replace(URL_PASSWORD, `$1${MASK}@`)
  })
}

/** Puts back what `hideSecrets` masked in `stored`, wherever the user left the mask as it was. */
export function restoreSecrets(edited: readonly string[], stored: readonly string[]): string[] {
  // A bare mask says nothing about itself, so the option before it tells it from others.
  const identify = (word: string, index: number, all: readonly string[]): string =>
    word === MASK ? `${all[index - 1]} ${word}` : word
  const unused: (string | undefined)[] = hideSecrets(stored).map(identify)
  return edited.map((word, index) => {
    if (!word.includes(MASK)) return word
    const match = unused.indexOf(identify(word, index, edited))
    if (match < 0) throw maskedValue()
    unused[match] = undefined
    return stored[match]!
  })
}

/** The traffic log masks only values with secret-like names, and no env or header value may reach the browser. */
export function hideMcpValues(entry: TrafficEntry): TrafficEntry {
  if (entry.kind !== 'sent' || !entry.text.includes('"mcpServers":')) return entry
  return { ...entry, text: entry.text.replace(JSON_VALUE, `"value":"${MASK}"`) }
}

export function maskedValue(): AcpError {
  return new AcpError('INVALID_COMMAND', `Type the value again in place of ${MASK}.`)
}
