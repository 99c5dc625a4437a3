import { isPath, isSecretName } from './classify.ts'

export interface Span {
  start: number
  end: number
}

/** A key's place in a word, and the name that it is given there. */
export interface KeySpan extends Span {
  name: string
}

const NAME = /[\w-]+/g
const VALUE = String.raw`(?:"([^"]+)|'([^']+)|([^&\s]+))`
/** Each is tried where a secret-like name ends, and captures the value. */
const AFTER_NAME = [
  /(?<=^--[\w-]+)=(.+)/dsy,
  new RegExp(`=${VALUE}`, 'dy'),
  new RegExp(String.raw`(?<=(?:^|[\s"'])--[\w-]+)\s+(?!-)${VALUE}`, 'dy'),
  /"\s*:\s*"((?:[^"\\]|\\.)+)/dy,
  /(?<=(?:^|=)[\w-]+): ?(?!\/\/)(.+)/dy,
  /(?<=["'][\w-]+): ?(?!\/\/)([^"']+)/dy,
]
const URL_LOGIN = /:\/\/[^\s/:@]*:([^\s/@]+)@|https?:\/\/([^\s/:@]+)@/dg

/** `${NAME}` stands for a credential that is kept elsewhere. */
const REFERENCE = /^(?:\w+ )?\$\{\w+\}$/

/**
 * The keys that people put in an argument or a URL: `--api-key x`, `TOKEN=x`, `Authorization: x`, `"apiKey": "x"` and
 * `user:x@`. A word may be a whole script for a shell, or an option with one of these as its value.
 */
export function locateKeys(word: string, previousWord = ''): KeySpan[] {
  return locateValues(word, previousWord).filter(({ name, start, end }) => {
    const value = word.slice(start, end)
    return !REFERENCE.test(value) && !isPath(name, value)
  })
}

/** The words with `mask` in place of each key. */
export function hideKeys(words: readonly string[], mask: string): string[] {
  return words.map((word, index) => {
    let hidden = ''
    let position = 0
    for (const { start, end } of locateKeys(word, words[index - 1]).toSorted((a, b) => a.start - b.start)) {
      if (!hidden || start > position) hidden += word.slice(position, start) + mask
      position = Math.max(position, end)
    }
    return hidden + word.slice(position)
  })
}

function locateValues(word: string, previousWord: string): KeySpan[] {
  const option = /^--([\w-]+)$/.exec(previousWord)?.[1]
  if (option && isSecretName(option) && /^[^-]/.test(word)) return [{ name: option, start: 0, end: word.length }]

  const found = [...word.matchAll(URL_LOGIN)].map((match) => ({ name: '', ...captured(match) }))
  for (const { 0: name, index } of word.matchAll(NAME)) {
    if (!isSecretName(name)) continue
    const match = AFTER_NAME.map((pattern) => {
      pattern.lastIndex = index + name.length
      return pattern.exec(word)
    }).find(Boolean)
    if (match) found.push({ name, ...captured(match) })
  }
  return found
}

function captured({ indices }: RegExpExecArray): Span {
  const [start, end] = indices!.findLast(Boolean)!
  return { start, end }
}
