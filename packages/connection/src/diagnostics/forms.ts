import { isCommonText } from './classify.ts'

/** A value to hide, and the name that it was given. A URL's password is named by `//` and its user. */
export interface Secret {
  name?: string
  value: string
}

/** One spelling of a secret. With a `lead`, which is a pattern, it counts only where that comes just before it. */
export interface Form {
  text: string
  lead?: string
}

const SCHEME = '(?:Bearer|Basic|Token) '
const QUOTE = String.raw`(?:\\{0,3}["'])?`
/** A line of a longer value that is this long, and has no spaces, is key material by itself. */
const KEY_LINE = /^\S{16,}$/

/** The spellings that an echo of the secret may have. */
export function formsOf({ name, value }: Secret): Form[] {
  const bare = value.trim().replace(new RegExp(`^${SCHEME}+`, 'i'), '')
  if (isCommonText(bare)) return name && bare ? [{ text: bare, lead: leadOf(name) }] : []
  const escaped = escapeJson(bare)
  const spellings = [
    bare,
    escaped,
    escapeJson(escaped),
    escaped.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    escaped.replaceAll('/', '\\/'),
    encodeURIComponent(bare.toWellFormed()),
    bare.replaceAll("'", `'\\''`),
    bare.replaceAll("'", `'"'"'`),
    ...bare.split(/\s*\n\s*/).filter((line) => KEY_LINE.test(line)),
  ]
  return [...new Set(spellings)].map((text) => ({ text }))
}

export function patternOf({ text, lead }: Form): string {
  const literal = escapeRegExp(text)
  // The value comes first, so that the search can skip ahead to its first character.
  return lead ? `${literal}(?<=${lead}${literal})(?!\\w)` : literal
}

/** `NAME=`, `"NAME": "`, `--name `, or a name and value pair as ACP sends it. A bare space would also match prose. */
function leadOf(name: string): string {
  const literal = escapeRegExp(name)
  if (name.startsWith('//')) return `${literal}:`
  const assigned = `(?:^|\\W|\\\\n)${literal}${QUOTE}(?: ?[=:] ?|,${QUOTE}value${QUOTE}:)`
  const optionValue = `--${literal}${QUOTE}(?: |, ?)`
  return `(?:${assigned}|${optionValue})${QUOTE}(?:${SCHEME})?`
}

const escapeJson = (text: string): string => JSON.stringify(text).slice(1, -1)
const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
