import { AcpError, locateKeys } from '@dsh-llm-acp/provider'
import { MASK, maskSpans } from './mask-spans.ts'

/** Masks the keys that people put in arguments and URLs. */
export function hideSecrets(words: readonly string[]): string[] {
  return words.map((word, index) => maskSpans(word, locateKeys(word, words[index - 1])))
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

export function maskedValue(): AcpError {
  return new AcpError('INVALID_COMMAND', `Type the value again in place of ${MASK}.`)
}
