import { toVariables } from '../launch/to-variables.ts'
import { isCommonText, isPath, isSecretName } from './classify.ts'
import type { Secret } from './forms.ts'
import { locateKeys } from './locate-keys.ts'

/** Stricter than `isSecretName`. These are masked in answers too, and `--auth` or `--key-type` takes an ordinary word. */
const KEY_OPTION = /(?:key|token|secret|passw(?:or)?d|passphrase|credentials?|authorization|cookie|\bpat|\bpass)$/i
/** A variable's name, which an option such as `--token` may take in place of the value. */
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$/
/** A shorter login with no password is more likely a user name than a token. */
const MIN_TOKEN_LENGTH = 16

type Values = Readonly<Record<string, string>>

/** Settings that may hold secrets, such as a launch or an MCP server. */
export interface SecretSources {
  env?: Values
  headers?: Values
  args?: readonly string[]
  url?: string
  /** Values that came from a credential store, by the name that the agent knows them by. Any name will do. */
  credentials?: Values
}

/** The values with secret-like names, the credentials, and the keys that people put in arguments and URLs. */
export function secretsIn(sources: SecretSources): Secret[] {
  const { args = [], url = '', env, headers, credentials } = sources
  const values = valuesIn(sources)
  const keys = [
    ...args.flatMap((word, index) => keysIn(word, args[index - 1])),
    // What begins as a path may go on as a command or a query.
    ...[url, ...[env, headers, credentials].flatMap((all) => Object.values(toVariables(all)))].flatMap((text) =>
      keysIn(text),
    ),
  ]
  return [...values.filter(({ name }) => isSecretName(name) || sources.credentials?.[name] !== undefined), ...keys]
}

/** Every env, header and credential value that is not a path. No name can make a path of a credential. */
export function valuesIn({ env, headers, credentials }: SecretSources): Required<Secret>[] {
  return [
    ...[env, headers]
      .flatMap((values) => Object.entries(toVariables(values)))
      .filter(([name, value]) => !isPath(name, value)),
    ...Object.entries(toVariables(credentials)).filter(([, value]) => !isPath('', value)),
  ].map(([name, value]) => ({ name, value }))
}

/** The values that are masked wherever they appear. */
export function findSecrets(sources: SecretSources): string[] {
  return secretsIn(sources).flatMap(({ value }) => (isCommonText(value) ? [] : [value]))
}

function keysIn(word: string, previousWord?: string): Secret[] {
  return locateKeys(word, previousWord).flatMap(({ name, start, end }) => {
    const value = word.slice(start, end)
    if (name) return KEY_OPTION.test(name) && !VARIABLE_NAME.test(value) ? [{ name, value }] : []
    const user = word.slice(word.lastIndexOf('//', start), start)
    if (user.endsWith(':')) return [{ name: user.slice(0, -1), value }]
    return value.length >= MIN_TOKEN_LENGTH ? [{ value }] : []
  })
}
