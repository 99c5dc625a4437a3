import { rm } from 'node:fs/promises'
import { isAbsolute, join, relative, sep } from 'node:path'
import { findInstallFolder } from '../install-folder.ts'
import { writeFailed } from './install-errors.ts'

/** Removes the install that `command` lies in. Any other path is left alone. */
export async function removeInstall(directory: string, command: string): Promise<boolean> {
  const [name = ''] = relative(directory, command).split(sep)
  if (!isAbsolute(command) || !findInstallFolder(name + sep)) return false
  try {
    await rm(join(directory, name), { recursive: true, maxRetries: 3 })
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false
    throw writeFailed(error)
  }
}
