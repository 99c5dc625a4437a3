import { isSecretName } from './secrets.ts'

/** Stricter than `isSecretName`: after `--auth` or `--key-file` comes an ordinary word. */
const NAME = '(?:key|token|secret|password|authorization)'
const OPTION = new RegExp(`^--[\\w-]*${NAME}$`, 'i')
const EMBEDDED = [
  new RegExp(`${NAME}=([^&#\\s]+)`, 'gi'),
  new RegExp(`^[\\w-]*${NAME}: ?(.+)`, 'gi'),
  // With its user name, since a password such as `postgres` is also a word.
  /:\/\/([^\s/:@]*:[^\s/@]+)@/g,
]
/** The next option, a variable's name or a reference to one. */
const NOT_A_VALUE = /^(?:-|[A-Z]+(?:_[A-Z]+)+$|(?:Bearer )?\$\{)/

export interface SecretSources {
  env?: Readonly<Record<string, string>>
  headers?: Readonly<Record<string, string>>
  args?: readonly string[]
  url?: string
}

/** The values with secret-like names, and the keys that people put in arguments and URLs. */
export function findSecrets({ env, headers, args = [], url = '' }: SecretSources): string[] {
  const pairs = Object.entries({ ...env, ...headers })
  const embedded = [...args, url, ...pairs.map(([, value]) => value)].flatMap((text) =>
    EMBEDDED.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, value]) => value!)),
  )
  const afterOptions = args.filter((_, index) => OPTION.test(args[index - 1] ?? ''))
  return [
    ...pairs.filter(([name]) => isSecretName(name)).map(([, value]) => value),
    ...[...embedded, ...afterOptions].filter((value) => !NOT_A_VALUE.test(value)),
  ]
}
