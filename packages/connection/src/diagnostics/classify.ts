import { existsSync } from 'node:fs'

const SECRET_NAME =
  /KEY(?!BOARD|CLOAK)|TOKEN(?!S|IZ)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|AUTHORIZATION|COOKIE|(^|[_-])(AUTH|PAT|PASS)$|[_-]PWD$/i
const QUANTITY_NAME = /[_-](LIMIT|BUDGET|TTL|MS)$/i
const MIN_SECRET_LENGTH = 6
/** One word of under twelve letters, or what people give as the key of a local model server. */
const PLAIN_WORD = /^(?:\p{Lu}?\p{Ll}+|\p{Lu}+|lm-studio|not[- ]needed)(?<!.{12})$/u

const PATH_NAME = /(?:[_-]|KEY)(?:FILE|PATH|DIR)$/i
const PATH_START = /^(?:(?:~|\.\.?|[a-z]:)[\\/]|\\\\\w)/i
const FILE_NAME = /^[\w ./\\-]+\.(?:json|ya?ml|toml|txt|env|pem|key|crt|p12|pfx|sock)$/

/** Whether an environment variable, header or option of this name is taken to hold a secret. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !QUANTITY_NAME.test(name)
}

/** Whether answers and commands may well hold this value by chance, as they do `1`, `true` and `postgres`. */
export function isCommonText(value: string): boolean {
  return value.length < MIN_SECRET_LENGTH || PLAIN_WORD.test(value)
}

export function isPath(name: string, value: string): boolean {
  if (PATH_START.test(value) || FILE_NAME.test(value)) return true
  if (PATH_NAME.test(name) && /[\\/]/.test(value) && !value.includes('://')) return true
  // A key in Base64 may begin with a slash too, but not with a folder that exists.
  const root = /^\/[^/]+/.exec(value)?.[0]
  return root !== undefined && existsSync(root)
}
