import { locateKeys } from './locate-keys.ts'
import { isSecretName } from './secrets.ts'

/** Stricter than `isSecretName`, since these are masked in answers too: after `--auth` or `--key-file` comes a word. */
const KEY_NAME = /(?:key|token|secret|password|authorization)$/i
/** A variable's name, or a reference to one. */
const NOT_A_VALUE = /^(?:[A-Z]+(?:_[A-Z]+)+$|(?:Bearer )?\$\{)/
/** A shorter login with no password is more likely a user name than a token. */
const MIN_TOKEN_LENGTH = 16

export interface SecretSources {
  env?: Readonly<Record<string, string>>
  headers?: Readonly<Record<string, string>>
  args?: readonly string[]
  url?: string
}

/** The values with secret-like names, and the keys that people put in arguments and URLs. */
export function findSecrets({ env, headers, args = [], url = '' }: SecretSources): string[] {
  const pairs = Object.entries({ ...env, ...headers })
  return [
    ...pairs.filter(([name]) => isSecretName(name)).map(([, value]) => value),
    ...args.flatMap((word, index) => keysIn(word, args[index - 1])),
    ...[url, ...pairs.map(([, value]) => value)].flatMap((text) => keysIn(text)),
  ]
}

function keysIn(word: string, previousWord?: string): string[] {
  return locateKeys(word, previousWord)
    .flatMap(({ name, start, end }) => {
      if (name) return KEY_NAME.test(name) ? [word.slice(start, end)] : []
      // With its user name, since a password such as `postgres` is also a word.
      const login = word.slice(word.lastIndexOf('://', start) + '://'.length, end)
      return login.includes(':') || login.length >= MIN_TOKEN_LENGTH ? [login] : []
    })
    .filter((value) => !NOT_A_VALUE.test(value))
}
