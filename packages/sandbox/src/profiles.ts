import { existsSync } from 'node:fs'
import { ancestorsOf, isWritable, type Rule } from './write-policy.ts'

export type Backend = 'bubblewrap' | 'landlock' | 'seatbelt'

interface ProfileOptions {
  /** Asks for an empty `/tmp`, which only bubblewrap can give. */
  ownTmp?: boolean
  /** Paths that may lead to the command's programs: its words, and the folders of `PATH`. */
  programs?: readonly string[]
}

/** For each backend, the arguments that go between its program and the command. */
export const PROFILES: Record<Backend, (rules: readonly Rule[], options?: ProfileOptions) => string[]> = {
  bubblewrap,
  landlock,
  seatbelt,
}

/** What root needs to work on other users' files, and to start a sandbox of its own. None can change a mount. */
const ROOT_KEEPS = ['CAP_CHOWN', 'CAP_DAC_OVERRIDE', 'CAP_FOWNER', 'CAP_SETFCAP']

function bubblewrap(given: readonly Rule[], { ownTmp, programs = [] }: ProfileOptions = {}): string[] {
  const all = ownTmp ? keepingProgramsInTmp(given, programs) : given
  // A mount would follow a link, and not cover it.
  const rules = all.filter(({ isLink }) => !isLink)
  // A mount point cannot be renamed, so these keep each exception at its path.
  const pinned = foldersAboveExceptions(rules).map((path) => ({ path, writable: true }))
  const mounts = [...rules, ...pinned].toSorted((a, b) => a.path.length - b.path.length)
  const kept = process.getuid?.() === 0 ? ROOT_KEEPS : []
  return [
    ['--ro-bind', '/', '/'],
    ownTmp ? ['--tmpfs', '/tmp'] : [],
    mounts.flatMap(({ path, writable }) => [writable ? '--bind' : '--ro-bind', path, path]),
    ['--dev', '/dev'],
    // With a PID namespace of its own, a detached child ends with the rest.
    ['--unshare-pid', '--proc', '/proc', '--die-with-parent', '--new-session'],
    ['--cap-drop', 'ALL', ...kept.flatMap((capability) => ['--cap-add', capability])],
  ].flat()
}

/** An empty `/tmp` would hide a program that is installed there, so the folders that these paths lie in stay readable. */
function keepingProgramsInTmp(rules: readonly Rule[], paths: readonly string[]): Rule[] {
  const folders = new Set(paths.flatMap((path) => /^\/tmp\/[^/.][^/]*(?=\/)/.exec(path) ?? []))
  const hidden = [...folders].filter((folder) => existsSync(folder) && !isWritable(rules, folder))
  return [...hidden.map((path) => ({ path, writable: false })), ...rules]
}

/** Agents run commands in pseudo-terminals. */
const DEVICES = ['/dev/null', '/dev/zero', '/dev/tty', '/dev/ptmx', '/dev/pts']

function landlock(rules: readonly Rule[]): string[] {
  const writable = rules.filter((rule) => rule.writable).map(({ path }) => path)
  return ['--ro', '/', ...[...DEVICES.filter(existsSync), ...writable].flatMap((path) => ['--rw', path])]
}

function seatbelt(rules: readonly Rule[]): string[] {
  const forms = [
    '(version 1)',
    '(allow default)',
    '(deny file-write*)',
    '(allow file-write* (literal "/dev/null"))',
    '(allow file-write* (literal "/dev/tty") (literal "/dev/ptmx") (regex #"^/dev/(ttys|fd/)[0-9]+$"))',
    ...rules.map(({ path, writable }) => `(${writable ? 'allow' : 'deny'} file-write* (subpath ${quote(path)}))`),
    ...foldersAboveExceptions(rules).map((path) => `(deny file-write-unlink (literal ${quote(path)}))`),
  ]
  return ['-p', forms.join(' ')]
}

function quote(path: string): string {
  return `"${path.replaceAll(/["\\]/g, '\\$&')}"`
}

/** Renaming one of these would move an exception aside, and make room for a new file at its path. */
function foldersAboveExceptions(rules: readonly Rule[]): string[] {
  const above = rules.filter(({ writable }) => !writable).flatMap(({ path }) => ancestorsOf(path))
  return [...new Set(above)].filter((folder) => isWritable(rules, folder) && !rules.some(({ path }) => path === folder))
}
