import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, writeFileSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { AcpError, messageOf } from '@dsh-llm-acp/base'
import { texts } from './texts.ts'

/** All paths are absolute. Where they nest the innermost decides, and a path on both lists is writable. */
export interface WritePolicy {
  /** The only folders and files that may change. A missing one is created. */
  writable: readonly string[]
  /** Exceptions inside them, where a final `/` marks a folder. Landlock cannot make exceptions. */
  readOnly?: readonly string[]
  /** A writable folder that stands in for the user's caches, such as those of `npx` and `uvx`. */
  cache?: string
  /** For a program that insists on `/tmp`. Bubblewrap gives it a new one, with only its programs and writable paths. */
  ownTmp?: boolean
}

export type PolicyPart = Required<Pick<WritePolicy, 'writable' | 'readOnly'>>

/** What applies to a real path and all beneath it. */
export interface Rule {
  path: string
  writable: boolean
  /** The path is a link that leads to an exception. Only Seatbelt can keep it from being replaced. */
  isLink?: boolean
}

const FILE_NAME = /.\.(jsonc?|toml|ya?ml|log|db|lock)$/
const MAX_LINKS = 40

/** The policy as rules on real paths, outermost first, so that a later rule overrides an earlier one. */
export function rulesOf({ writable, readOnly = [] }: WritePolicy): Rule[] {
  const given = writable.map((path) => realPathOf(checked(path)))
  // A link in a writable folder may be the confined program's own work, and must not widen its next sandbox.
  const roots = given.filter((_, index) => !given.some((root) => passesLinkIn(root, writable[index]!)))
  const ways = readOnly.map((path) => follow(checked(path)))
  const needsRule = (path: string): boolean => !roots.includes(path) && roots.some((root) => isWithin(root, path))
  const exceptions = ways.map(({ target }) => target).filter(needsRule)
  const links = ways.filter(({ target }) => !roots.includes(target)).flatMap((way) => way.links.filter(needsRule))
  return [
    ...[...new Set(roots)].map((path) => ({ path, writable: true })),
    ...[...new Set(exceptions)].map((path) => ({ path, writable: false })),
    ...[...new Set(links)].map((path) => ({ path, writable: false, isLink: true })),
  ].toSorted((a, b) => a.path.length - b.path.length)
}

export function isWritable(rules: readonly Rule[], realPath: string): boolean {
  return rules.findLast((rule) => isWithin(rule.path, realPath))?.writable ?? false
}

/** Only what exists can be bound. A missing exception gets an empty stand-in, or the program could create it. */
export function createMissing(rules: readonly Rule[], { readOnly = [] }: WritePolicy): void {
  const folders = new Set(readOnly.filter((path) => path.endsWith('/')).map((path) => follow(path).target))
  for (const { path, writable } of rules.filter((rule) => !rule.isLink && !existsSync(rule.path))) {
    const isFile = writable ? FILE_NAME.test(basename(path)) : !folders.has(path)
    try {
      mkdirSync(isFile ? dirname(path) : path, { recursive: true, mode: 0o700 })
      if (isFile) writeFileSync(path, emptyContent(basename(path)), { flag: 'wx', mode: 0o600 })
    } catch (cause) {
      const text = texts.sandboxPathFailed({ path, reason: messageOf(cause) })
      throw new AcpError('SANDBOX_PATH', text, { cause, details: { path } })
    }
  }
}

/** A stand-in stays, and the program reads it outside the sandbox too. A list of servers is invalid without its key. */
function emptyContent(name: string): string {
  if (!/\.jsonc?$/.test(name)) return ''
  const protocol = /(?<![a-z])(mcp|lsp)(?![a-z])/.exec(name)?.[0]
  return protocol ? `{"${protocol}Servers":{}}\n` : '{}\n'
}

/** Whether `path` is `folder` or lies beneath it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep)
}

/** The folders above a path, innermost first. */
export function ancestorsOf(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...ancestorsOf(dirname(path))]
}

/** Follows the links in a path whose end may not exist yet. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path))
  }
}

/** Where a path leads, also through a link whose target is missing, and the links on the way. */
function follow(path: string): { target: string; links: string[] } {
  const links: string[] = []
  const walk = (rest: string): string => {
    if (dirname(rest) === rest) return rest
    const step = join(walk(dirname(rest)), basename(rest))
    const next = links.length < MAX_LINKS && linkAt(step)
    if (!next) return step
    links.push(step)
    // Not `resolve`, which would cancel a `..` against a link before it.
    return walk(isAbsolute(next) ? next : dirname(step) + sep + next)
  }
  return { target: realPathOf(walk(path)), links }
}

function linkAt(path: string): string | undefined {
  try {
    return readlinkSync(path)
  } catch {
    return undefined
  }
}

function passesLinkIn(root: string, path: string): boolean {
  return [resolve(path), ...ancestorsOf(resolve(path))].some(
    (step) => existsSync(step) && lstatSync(step).isSymbolicLink() && isWithin(root, realPathOf(dirname(step))),
  )
}

function checked(path: string): string {
  if (isAbsolute(path)) return path
  throw new AcpError('SANDBOX_PATH', texts.relativeSandboxPath({ path }), { details: { path } })
}
