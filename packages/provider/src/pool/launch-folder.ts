import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'

/** Where agents start unless they must start in a workspace. The host's own folder may have been deleted. */
export function launchFolder(configured: string | undefined): string {
  if (configured !== undefined) return resolve(configured)
  try {
    return existsSync(process.cwd()) ? process.cwd() : homedir()
  } catch {
    return homedir()
  }
}

/** Keeps a relative path in a command line pointing at the same file when the command starts somewhere else. */
export function anchorPath(word: string, folder: string): string {
  const [, option = '', path = ''] = /^(-[\w-]+=)?(.*)$/s.exec(word)!
  const looksLikePath = /[\\/]|\.\w+$/.test(path) && !path.startsWith('-')
  return looksLikePath && existsSync(resolve(folder, path)) ? option + resolve(folder, path) : word
}
