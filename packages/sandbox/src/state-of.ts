import { existsSync, statSync } from 'node:fs'
import { basename, delimiter, isAbsolute, join } from 'node:path'
import { absolute, homeOf, inHome, isReserved, sharedFolders, type Env } from './user-folders.ts'
import { isWithin, realPathOf, type PolicyPart } from './write-policy.ts'

/** Where an agent is known to keep its state. Paths are relative to the home folder. */
export interface KnownState {
  folders: readonly string[]
  /** Those of an earlier version. They are never created, or the agent would find something to migrate. */
  formerFolders?: readonly string[]
  /** The agent's own variable that moves the first of the folders. */
  variable?: string
  /** Hooks, allow rules and the like, which would later take effect outside the sandbox. */
  readOnly?: readonly string[]
}

export interface StateQuery {
  /** The agent's program, package and id, best first. Its folders are guessed from them unless they are known. */
  names: readonly string[]
  known?: KnownState
  /** The agent's whole environment. */
  env: Env
}

/** The part of a write policy that lets an agent keep its sessions and its login. */
export function stateOf({ names, known, env }: StateQuery): PolicyPart {
  const { writable, readOnly } = known ? locate(known, env) : { writable: guess(names, env), readOnly: [] }
  // Some agents install themselves into their state folder.
  const programs = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && writable.some((state) => isWithin(state, folder)))
  return { writable, readOnly: [...readOnly, ...programs.map((folder) => `${folder}/`)] }
}

function locate(
  { folders, formerFolders = [], variable, readOnly = [] }: KnownState,
  env: Env,
): { writable: string[]; readOnly: string[] } {
  const [first = ''] = folders
  const moved = variable ? absolute(env[variable]) : undefined
  const place = (path: string): string =>
    moved && isWithin(first, path) ? join(moved, path.slice(first.length)) : inHome(path, env)
  const absent = formerFolders.filter((folder) => !existsSync(place(folder)))
  const isInUse = (path: string): boolean => !absent.some((folder) => isWithin(folder, path))
  return {
    // The sandbox has caches of its own, and an empty file could pass for damaged state.
    writable: [...folders, ...formerFolders.filter(isInUse)]
      .filter((path) => !isWithin('.cache', path) && (!path.endsWith('.json') || existsSync(place(path))))
      .map(place),
    // An empty stand-in for a missing `.env` would hide the user's `~/.env` from the agent, in their terminal too.
    readOnly: readOnly
      .filter(isInUse)
      .map(place)
      .filter((path) => basename(path) !== '.env' || existsSync(path)),
  }
}

function guess(names: readonly string[], env: Env): string[] {
  const stemsByName = names.map((name) => [...new Set(stemsOf(name))].filter((stem) => !isReserved(stem)))
  const foldersOf = (stem: string): string[] =>
    [`.${stem}`, `.config/${stem}`, `.local/share/${stem}`, `.local/state/${stem}`]
      .concat(process.platform === 'darwin' ? `Library/Application Support/${stem}` : [])
      .map((folder) => inHome(folder, env))
  // Only the best name that has folders counts: a server may be named after its model, and so after another agent.
  const existing = stemsByName
    .map((stems) => stems.flatMap(foldersOf).filter((folder) => existsSync(folder)))
    .find((folders) => folders.length > 0)
  if (existing) return existing.filter((folder) => isOwnFolder(folder, env))
  // An agent that has never run has yet to create them, which it cannot do from inside.
  return stemsByName.flat().slice(0, 1).flatMap(foldersOf)
}

/** `@acme/foo-cli@1.2` gives `foo` and `foo-cli`. */
function stemsOf(name: string): string[] {
  const whole = (name.toLowerCase().split(/[\\/]/).at(-1) ?? '').replace(/(\.(exe|cmd|sh|py|[cm]?[jt]s)|[@=[].*)$/, '')
  const bare = whole.replace(/^acp-/, '').replace(/([-_](acp|cli|code|agent|server))+$/, '')
  return [bare, whole.replace(/[-_]acp$/, ''), whole].filter((stem) => /^[a-z][a-z0-9_-]+$/.test(stem))
}

/** A file of that name may be a start-up file, and a link may lead anywhere. */
function isOwnFolder(folder: string, env: Env): boolean {
  const real = realPathOf(folder)
  const holdsOthers = [homeOf(env), ...sharedFolders(env)].some((shared) => isWithin(real, realPathOf(shared)))
  return statSync(real).isDirectory() && !holdsOthers && !isReserved(real)
}
