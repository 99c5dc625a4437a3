import type { Text } from '@dsh-llm-acp/base'
import { FAULTS } from './texts.ts'

const SHELL_OPERATOR = /^(?:\|\|?|&&?|;|<|[12]?>>?|2>&1|[12]?>\/dev\/null)$/
const DRIVE = /(?:^|=)[a-z]:$/i

/**
 * Splits at white space, with quotes grouping as in a shell. A backslash escapes only a space or a
 * quote, and nothing within a Windows path, so that `C:\tools\` needs no doubling. A shell's own
 * rules would drop the backslashes of `.\dist\agent.js`.
 */
export function splitWords(line: string): { words: string[] } | { fault: Text } {
  const words: string[] = []
  let at = 0
  while (at < line.length) {
    const gap = /^(?:\\\r?\n|\s)/.exec(line.slice(at, at + 3))
    if (gap) {
      at += gap[0].length
      continue
    }
    if (/[“”‘’]/.test(line.charAt(at))) return { fault: FAULTS.typographicQuote() }
    if (/^[–—−][a-z-]/i.test(line.slice(at, at + 2))) return { fault: FAULTS.typographicDash() }
    const { word, end, openQuote } = readWord(line, at)
    if (openQuote) return { fault: FAULTS.openQuote({ quote: openQuote }) }
    if (SHELL_OPERATOR.test(line.slice(at, end))) return { fault: FAULTS.shellOperator({ operator: word }) }
    words.push(word)
    at = end
  }
  return { words }
}

function readWord(line: string, start: number): { word: string; end: number; openQuote: string } {
  let word = ''
  let openQuote = ''
  let inWindowsPath = false
  let end = start
  for (; end < line.length; end++) {
    const char = line.charAt(end)
    if (char === '\\') {
      const next = line.charAt(end + 1)
      const escapable = openQuote === '' ? /[ "']/.test(next) : openQuote === '"' && next === '"'
      inWindowsPath ||= !escapable || DRIVE.test(word.slice(-3))
      word += inWindowsPath ? char : line.charAt(++end)
    } else if (char === openQuote) openQuote = ''
    else if (openQuote) word += char
    else if (char === '"' || char === "'") openQuote = char
    else if (/\s/.test(char)) break
    else word += char
  }
  return { word, end, openQuote }
}
