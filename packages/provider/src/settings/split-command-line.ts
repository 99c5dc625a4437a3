import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import type { Text } from '@dsh-llm-acp/base'
import { splitWords } from './split-words.ts'
import { FAULTS } from './texts.ts'

export type CommandLine = { command: string; args: string[] } | { problem: string; text: Text }

const MAX_LENGTH = 32_768
const MAX_WORDS_IN_PATH = 16
const SEPARATOR = /[/\\]/
/** White space before an option, a quote or another path: no file name goes on like that. */
const START_OF_ARGUMENTS = /\s(?:--?\w|["'/]|~[/\\]|\.\.?[/\\]|[a-z]:[/\\])/i
const EXTENSIONS = process.platform === 'win32' ? ['', '.exe', '.cmd', '.bat', '.com'] : ['']

/**
 * Splits a pasted command line into a program and its arguments. An unquoted path may hold spaces:
 * the file that exists, relative to `cwd`, decides where it ends. A `problem` continues a sentence
 * that starts with the name of the field.
 */
export function splitCommandLine(input: string, cwd = '.'): CommandLine {
  const line = input.trim()
  if (line.length > MAX_LENGTH) return problem(FAULTS.tooLong({ most: MAX_LENGTH }))
  const variable = /^([a-z_]\w*)=/i.exec(line)?.[1]
  if (variable) return problem(FAULTS.setsVariable({ variable }))

  const path = findUnquotedPath(line, cwd)
  if (path === undefined) return problem(FAULTS.unclearPath())
  const rest = splitWords(line.slice(path.length))
  if ('fault' in rest) return problem(rest.fault)
  const [command, ...args] = path ? [path, ...rest.words] : rest.words
  return command ? { command, args } : problem(FAULTS.noProgram())
}

const problem = (text: Text): CommandLine => ({ problem: text.en, text })

/** The path that starts the line: empty if word splitting will find it, undefined if ambiguous. */
function findUnquotedPath(line: string, cwd: string): string | undefined {
  const firstWord = line.split(/\s/, 1)[0] ?? ''
  if (!SEPARATOR.test(firstWord) || /^["'“‘]/.test(line) || firstWord.endsWith('\\')) return ''
  if (firstWord === line || isFile(line, cwd)) return line

  const files = [...line.matchAll(/\s+/g)]
    .slice(0, MAX_WORDS_IN_PATH)
    .map((gap) => line.slice(0, gap.index))
    .filter((prefix) => isFile(prefix, cwd))
  if (files.length > 0) return files.length === 1 ? files[0] : undefined

  // Not installed yet. `/opt/agent acp` and `/opt/My Agent` look alike; `/opt/My Agent/run` does not.
  const path = (line.split(START_OF_ARGUMENTS, 1)[0] ?? '').trimEnd()
  return SEPARATOR.test(path.split(/\s/).at(-1) ?? '') ? path : undefined
}

function isFile(path: string, cwd: string): boolean {
  return EXTENSIONS.some((extension) => {
    try {
      return statSync(resolve(cwd, expandHome(path) + extension)).isFile()
    } catch {
      return false
    }
  })
}

export function expandHome(path: string): string {
  return /^~(?:$|[/\\])/.test(path) ? homedir() + path.slice(1) : path
}
