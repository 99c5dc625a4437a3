import { isDeepStrictEqual } from 'node:util'
import { AcpError, splitCommandLine } from '@dsh-llm-acp/provider'
import { hideSecrets, maskedValue } from '../secrets/hide-secrets.ts'
import { MASK } from '../secrets/mask-spans.ts'

const LEADING_VARIABLE = /^\s*([a-z_]\w*)=(?:"([^"]*)"|'([^']*)'|([^\s"']*))(?:\s+|$)/i
/** As copied with a command from a manual. */
const SHELL_PROMPT = /^\s*\$\s+/
const EXPANSION = /^(?:\$[a-z_{(]|`)/i

export interface PastedCommand {
  words: string[]
  /** The variables that the line began by setting, as a shell allows. */
  env: Record<string, string>
}

export function readCommandLine(line: string, cwd: string | undefined): PastedCommand {
  const env = new Map<string, string>()
  let rest = line.replace(SHELL_PROMPT, '')
  for (let match; (match = LEADING_VARIABLE.exec(rest)); rest = rest.slice(match[0].length)) {
    if (match[0].includes(MASK)) throw maskedValue()
    // Once saved, the value cannot be read, so nobody would see why the key fails.
    if (EXPANSION.test(match[2] ?? match[4] ?? '')) {
      throw new AcpError('INVALID_COMMAND', `No shell runs the command to fill in ${match[1]}. Write the value itself.`)
    }
    env.set(match[1]!, match[2] ?? match[3] ?? match[4]!)
  }
  const split = splitCommandLine(rest, cwd)
  if ('problem' in split) throw new AcpError('INVALID_COMMAND', `The command ${split.problem}.`)
  return { words: [split.command, ...split.args], env: Object.fromEntries(env) }
}

/** A line that `readCommandLine` splits into the same words. */
export function writeCommandLine([command = '', ...args]: readonly string[], cwd: string | undefined): string {
  const rest = args.map(quoteIfNeeded)
  const line = [quoteIfNeeded(command), ...rest].join(' ')
  // An unquoted path may be read as going on past a space.
  return isDeepStrictEqual(splitCommandLine(line, cwd), { command, args }) ? line : [quote(command), ...rest].join(' ')
}

/** A line that cannot be split into words, without its keys and the values of its leading variables. */
export function hideInLine(line: string): string {
  const match = LEADING_VARIABLE.exec(line)
  return match ? `${match[1]}=${MASK} ${hideInLine(line.slice(match[0].length))}` : hideSecrets([line]).join()
}

/** The words as settings keys. A program is put in a list if, as text, it would be split again. */
export function toCommandKeys([command = '', ...args]: readonly string[]): { command: unknown; args?: string[] } {
  return { command: /[\s"'=]/.test(command) ? [command] : command, args: args.length > 0 ? args : undefined }
}

const quote = (word: string): string => `'${word.replaceAll("'", `'"'"'`)}'`
const quoteIfNeeded = (word: string): string => (/^[\p{L}\p{N}_@%+=:,./~•-]+$/u.test(word) ? word : quote(word))
