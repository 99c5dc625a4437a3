import { quote } from 'shlex'

/** One word as this system's shell takes it. Some words come from the agent, and a person will paste them. */
export function quoteWord(word: string): string {
  if (process.platform !== 'win32') return quote(word)
  return /^[\w@+=:,./-]+$/.test(word) ? word : `"${word.replace(/["%$`\r\n]/g, '')}"`
}
