import { win32 } from 'node:path'
import { readVariable, type System } from './system.ts'

const VARIABLE = 'ACP_AGENT_COMMAND_LINE'

/**
 * Runs a `.cmd` or `.bat` file through `cmd.exe`. A spawner that takes only argv would write quotes as `\"`, which
 * `cmd.exe` does not understand, so the quoted line travels in a variable. It is expanded once, which keeps any `%`
 * in it literal, and `/v:off` does the same for `!`. No word may hold a line break.
 */
export function wrapBatchFile(
  words: readonly string[],
  system: System,
): { argv: string[]; env: Record<string, string> } {
  const shell = win32.join(readVariable('SystemRoot', {}, system) ?? 'C:\\Windows', 'System32', 'cmd.exe')
  return {
    argv: [shell, '/d', '/v:off', '/s', '/c', `%${VARIABLE}%`],
    env: { [VARIABLE]: words.map(quote).join(' ') },
  }
}

/** Doubling keeps quotes balanced, so `&`, `|`, `<`, `>` and `^` stay inside them each time the line is parsed. */
function quote(word: string): string {
  if (/^[\w@./:-]+$/.test(word)) return word
  const parts = word.split('"').map((part) => part.replace(/(?<!\\)\\+$/, '$&$&'))
  return `"${parts.join('""')}"`
}
