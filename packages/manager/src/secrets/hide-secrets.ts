import { AcpError, programName } from '@dsh-llm-acp/base'
import { hideKeys } from '@dsh-llm-acp/connection'
import { TEXTS } from '../texts.ts'

/** Stands for a key in a command line that can be edited. */
export const MASK = '••••'

/** Masks the keys that people put in arguments and URLs, and the values that `env` sets. */
export function hideSecrets(words: readonly string[]): string[] {
  let setsVariables = programName(words[0] ?? '') === 'env'
  return hideKeys(words, MASK).map((word, index) => {
    const assignment = /^\w+=/.exec(word)?.[0]
    setsVariables &&= index === 0 || assignment !== undefined || word.startsWith('-')
    return setsVariables && assignment ? assignment + MASK : word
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

export function maskedValue(): AcpError {
  return new AcpError('INVALID_COMMAND', TEXTS.maskedValue({ mask: MASK }))
}
