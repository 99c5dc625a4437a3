import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Backend } from './profiles.ts'
import { isReserved, sharedFolders, type Env } from './user-folders.ts'
import { ancestorsOf, isWithin } from './write-policy.ts'

const DENIALS: Record<Backend, RegExp> = {
  bubblewrap: /EROFS|read-only file ?system/i,
  landlock: /EACCES|permission denied(?! \(publickey)/i,
  seatbelt: /EPERM|operation not permitted/i,
}

/** Node's recursive `mkdir` reports a parent that it may not create as missing. */
const FAILED_MKDIR = /ENOENT\b.*\bmkdir '/

const QUOTED_PATH = /['"`‘](\/[^'"`’\n]+)['"`’]/
const BARE_PATH = /(?:^|\s)(\/[^\s:,()]+)/

/** Whether a program's output has the words with which this backend refuses a write. */
export function mentionsDenial(output: string, backend: Backend): boolean {
  return DENIALS[backend].test(output)
}

/**
 * The folder that a program's output says it could not write in, such as `~/.acme` for `~/.acme/logs/today`. It is
 * meant to be offered to the user, so it is never the home folder, nor one such as `.ssh`.
 */
export function blockedPath(output: string, backend: Backend, env: Env): string | undefined {
  const lines = output.split('\n').filter((line) => mentionsDenial(line, backend) || FAILED_MKDIR.test(line))
  const named = lines.flatMap((line) => (QUOTED_PATH.exec(line) ?? BARE_PATH.exec(line))?.[1] ?? []).at(-1)
  if (!named) return undefined
  const path = resolve(named)
  const steps = [path, ...ancestorsOf(path)]
  const shared = sharedFolders(env).map((folder) => resolve(folder))
  const own = steps.find((step) => shared.includes(dirname(step)))
  const folder = own ?? steps.findLast((step) => !existsSync(step)) ?? path
  return isReserved(folder) || shared.some((other) => isWithin(folder, other)) ? undefined : folder
}
