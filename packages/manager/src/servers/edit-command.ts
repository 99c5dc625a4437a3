import { isDeepStrictEqual } from 'node:util'
import { joinWords, writeCommandLine } from './command-line.ts'
import type { Keys, StoredServer } from './stored-server.ts'

/** `command` and `args` for these words, in the form in which the user wrote them. */
export function editCommand(stored: StoredServer, words: readonly string[]): Keys {
  const { command, args } = stored.keys
  const [head, tail] = stored.typedWords
  const length = lengthOfCommand(stored, words)
  const [newHead, newTail] = [words.slice(0, length), words.slice(length)]

  function writeHead(): unknown {
    if (Array.isArray(command)) return asTyped(newHead, command)
    if (newHead.length > 1 || stored.isShort) return writeCommandLine(newHead, stored.cwd)
    // As text, such a program would be split again.
    return /[\s"'=]/.test(newHead.join()) ? newHead : newHead.join()
  }
  function writeTail(): unknown {
    if (newTail.length === 0) return undefined
    return typeof args === 'string' && tail.length > 0 ? joinWords(newTail) : asTyped(newTail, args)
  }
  const isValid = head.length > 0
  return {
    command: isDeepStrictEqual(newHead, head) ? command : writeHead(),
    args: isValid && isDeepStrictEqual(newTail, tail) ? args : writeTail(),
  }
}

/** How many of the words go into `command`. Where it held a whole line, it goes on doing so. */
function lengthOfCommand(stored: StoredServer, words: readonly string[]): number {
  const [head, tail] = stored.typedWords
  if (head.length <= 1 && !stored.isShort) return 1
  if (tail.length === 0) return words.length
  const keepsHead = isDeepStrictEqual(words.slice(0, head.length), head)
  const keepsTail = words.length > tail.length && isDeepStrictEqual(words.slice(-tail.length), tail)
  return !keepsHead && keepsTail ? words.length - tail.length : head.length
}

/** A word that was typed as a number stays one, so that its line is not touched. */
export function asTyped(words: readonly string[], typed: unknown): unknown[] {
  const items: unknown[] = [typed].flat()
  return words.map((word) => {
    const index = items.findIndex((item) => item !== undefined && item !== null && String(item) === word)
    return index < 0 ? word : items.splice(index, 1)[0]
  })
}
