const SHELL_OPERATOR = /^(?:\|\|?|&&?|;|<|[12]?>>?|2>&1|[12]?>\/dev\/null)$/
const DRIVE = /(?:^|=)[a-z]:$/i

/**
 * Splits at white space, with quotes grouping as in a shell. A backslash escapes only a space or a
 * quote, and nothing within a Windows path, so that `C:\tools\` needs no doubling.
 */
export function splitWords(line: string): { words: string[] } | { problem: string } {
  const words: string[] = []
  let at = 0
  while (at < line.length) {
    const gap = /^(?:\\\r?\n|\s)/.exec(line.slice(at, at + 3))
    if (gap) {
      at += gap[0].length
      continue
    }
    if (/[“”‘’]/.test(line.charAt(at))) {
      return { problem: 'has a typographic quote. Retype it as " or \'' }
    }
    if (/^[–—−][a-z-]/i.test(line.slice(at, at + 2))) return { problem: 'has a typographic dash. Retype it as - or --' }
    const { word, end, openQuote } = readWord(line, at)
    if (openQuote) return { problem: `has a ${openQuote} that is never closed. Close or remove it` }
    if (SHELL_OPERATOR.test(line.slice(at, end))) {
      return { problem: `uses "${word}", but no shell runs it. Put the line in a script` }
    }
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
