import { existsSync, lstatSync, readdirSync, readFileSync, type Dirent } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { homeOf, type Env } from './user-folders.ts'
import { ancestorsOf, isWithin, realPathOf, type PolicyPart } from './write-policy.ts'

const MAX_POINTER_BYTES = 64 * 1024

/**
 * The part of a write policy that lets git commit in a workspace whose git folder lies elsewhere: a subfolder of a
 * repository, a worktree or a submodule. The hooks and the config, also its submodules', serve other checkouts too,
 * and stay read-only.
 */
export function gitFolderOf(workspace: string, env: Env = process.env): PolicyPart {
  const real = realPathOf(workspace)
  // A repository of the user's dotfiles is not that of every folder in their home.
  const home = realPathOf(homeOf(env))
  const roots = [real, ...ancestorsOf(real).filter((folder) => !isWithin(folder, home))]
  const marker = roots.map((folder) => join(folder, '.git')).find((path) => existsSync(path))
  const folder = marker && (lstatSync(marker).isDirectory() ? marker : follow(marker))
  if (!folder || isWithin(real, folder) || !existsSync(join(folder, 'HEAD'))) return { writable: [], readOnly: [] }
  const readOnly = [folder, ...submodulesOf(folder)].flatMap((each) => [join(each, 'hooks/'), join(each, 'config')])
  return { writable: [folder], readOnly }
}

/** Each worktree has git folders of its own for its submodules. */
function submodulesOf(folder: string): string[] {
  return [folder, ...foldersIn(join(folder, 'worktrees'))].flatMap((each) => gitFoldersIn(join(each, 'modules')))
}

/** A submodule's name may have slashes in it. It is known by its config, which the sandbox keeps in place. */
function gitFoldersIn(folder: string): string[] {
  return foldersIn(folder).flatMap((each) =>
    entriesIn(each).some((entry) => entry.name === 'config' && !entry.isDirectory())
      ? [each, ...submodulesOf(each)]
      : gitFoldersIn(each),
  )
}

function foldersIn(folder: string): string[] {
  return entriesIn(folder).flatMap((entry) => (entry.isDirectory() ? join(folder, entry.name) : []))
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}

/** An agent can rewrite the `.git` file, so it counts only if the folder that it names points back. */
function follow(marker: string): string | undefined {
  const target = pointerIn(marker, /^gitdir: (.+)/)
  if (!target) return undefined
  if (basename(dirname(target)) === 'worktrees') {
    return pointerIn(join(target, 'gitdir'), /(.+)/) === marker ? dirname(dirname(target)) : undefined
  }
  return pointerIn(join(target, 'config'), /^\s*worktree = (.+)/m) === dirname(marker) ? target : undefined
}

function pointerIn(file: string, pattern: RegExp): string | undefined {
  const stats = existsSync(file) ? lstatSync(file) : undefined
  const path = stats?.isFile() && stats.size < MAX_POINTER_BYTES && pattern.exec(readFileSync(file, 'utf8'))?.[1]
  return path ? realPathOf(resolve(dirname(file), path.trim())) : undefined
}
