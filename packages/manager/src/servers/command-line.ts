import { isDeepStrictEqual } from 'node:util'
import { AcpError } from '@dsh-llm-acp/base'
import { referencesIn, splitCommandLine } from '@dsh-llm-acp/provider'
import { quote } from 'shlex'
import { hideSecrets, MASK, maskedValue } from '../secrets/hide-secrets.ts'
import { TEXTS } from '../texts.ts'

const LEADING_VARIABLE = /^\s*([a-z_]\w*)=(?:"([^"]*)"|'([^']*)'|([^\s"']*))(?:\s+|$)/i
/** As copied with a command from a manual. */
const SHELL_PROMPT = /^\s*\$\s+/
/** A field of one line has turned the line break after such a backslash into a space. */
const QUOTES_OR_CONTINUATION = /("[^"]*"|'[^']*')|(?<=\s)\\(?:\s|$)|\\\r?\n/g
/** `env` only sets the variables that follow. Masked ones are a stored command's, and stay where they are. */
const ENV_PROGRAM = new RegExp(String.raw`^\s*(?:/usr/bin/)?env\s+(?=\w+=)(?!.*\w=${MASK})`)
const EXPANSION = /^(?:\$[a-z_{(]|`)/i

export interface PastedCommand {
  words: string[]
  /** The variables that the line began by setting, as a shell allows. */
  env: Record<string, string>
}

export function readCommandLine(line: string, cwd: string | undefined): PastedCommand {
  const env = new Map<string, string>()
  let rest = line
    .replace(SHELL_PROMPT, '')
    .replace(QUOTES_OR_CONTINUATION, (_, quoted = ' ') => quoted)
    .replace(ENV_PROGRAM, '')
  for (let match; (match = LEADING_VARIABLE.exec(rest)); rest = rest.slice(match[0].length)) {
    const [assignment, variable = '', doubleQuoted, singleQuoted, bare] = match
    const value = doubleQuoted ?? singleQuoted ?? bare ?? ''
    if (assignment.includes(MASK)) throw maskedValue()
    // Once saved, the value cannot be read, so nobody would see why the key fails.
    if (singleQuoted === undefined && EXPANSION.test(value) && referencesIn(value).length === 0) {
      throw new AcpError('INVALID_COMMAND', TEXTS.noExpansion({ variable, example: '${NAME}' }))
    }
    env.set(variable, value)
  }
  const split = splitCommandLine(rest, cwd)
  if ('problem' in split) throw new AcpError('INVALID_COMMAND', TEXTS.badCommand({ fault: split.text }))
  return { words: [split.command, ...split.args], env: Object.fromEntries(env) }
}

/** A line that `splitCommandLine` splits into the same words. */
export function writeCommandLine([command = '', ...args]: readonly string[], cwd: string | undefined): string {
  const line = joinWords([command, ...args])
  if (isDeepStrictEqual(splitCommandLine(line, cwd), { command, args })) return line
  // An unquoted path may be read as going on past a space.
  return `'${command.replaceAll("'", `'"'"'`)}' ${joinWords(args)}`.trimEnd()
}

/** Only what needs quotes here gets them. No shell reads the line, so `~` and other alphabets need none. */
export function joinWords(words: readonly string[]): string {
  const write = (word: string): string => {
    if (/^[\p{L}\p{N}_@%+=:,./~•-]+$/u.test(word)) return word
    return word.includes("'") && !/["\\]/.test(word) ? `"${word}"` : quote(word)
  }
  return words.map(write).join(' ')
}

/** A line that cannot be split into words, without its keys and the values of its leading variables. */
export function hideInLine(line: string): string {
  const program = /^env\s+/.exec(line)?.[0] ?? ''
  const match = LEADING_VARIABLE.exec(line.slice(program.length))
  if (!match) return hideSecrets([line]).join()
  return `${program}${match[1]}=${MASK} ${hideInLine(line.slice(program.length + match[0].length))}`
}
