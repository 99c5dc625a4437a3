import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

/** Whether every path is a file that an agent may edit unasked under `workspace-write`. */
export async function areOrdinaryWorkspaceFiles(
  paths: readonly string[],
  workspace: string,
  configFiles: readonly string[],
): Promise<boolean> {
  const isOrdinary = async (path: string): Promise<boolean> => {
    // Agents differ on what `~` means, and on whether `..` is taken before or after a link.
    if (path.startsWith('~') || path.split(/[\\/]/).includes('..')) return false
    const real = await realPathOf(resolve(workspace, path))
    const inside = segmentsInside(await realpath(workspace), real)
    if (!inside) return false
    // Dot-folders hold hooks and agent settings, through which an edit would become a command or a permission.
    if (inside.slice(0, -1).some((folder) => folder.startsWith('.'))) return false
    const name = basename(real).toLowerCase()
    if (name === '.git' || configFiles.some((file) => file.toLowerCase() === name)) return false
    // A second hard link may lie outside the workspace.
    return ((await lstat(real).catch(() => undefined))?.nlink ?? 1) === 1
  }
  const verdicts = await Promise.all(paths.map((path) => isOrdinary(path).catch(() => false)))
  return verdicts.length > 0 && verdicts.every(Boolean)
}

/** Whether any path lies in the workspace, as spelt or through links. */
export async function touchesWorkspace(paths: readonly string[], workspace: string): Promise<boolean> {
  for (const path of paths.map((given) => resolve(workspace, given))) {
    if (segmentsInside(workspace, path)) return true
    const real = await Promise.all([realpath(workspace), realPathOf(path)]).catch(() => undefined)
    if (real && segmentsInside(...real)) return true
  }
  return false
}

/** Resolves links in a path whose end may not exist yet. Rejects for a link that leads nowhere. */
async function realPathOf(path: string): Promise<string> {
  const exists = await lstat(path).then(Boolean, () => false)
  if (exists || dirname(path) === path) return realpath(path)
  return join(await realPathOf(dirname(path)), basename(path))
}

function segmentsInside(folder: string, path: string): string[] | undefined {
  const route = relative(folder, path)
  const segments = route.split(sep)
  return route === '' || isAbsolute(route) || segments[0] === '..' ? undefined : segments
}
