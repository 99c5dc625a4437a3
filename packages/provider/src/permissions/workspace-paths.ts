import { lstat } from 'node:fs/promises'
import { basename, isAbsolute, relative, resolve, sep } from 'node:path'
import { ancestorsOf, realPathOf } from '@dsh-llm-acp/sandbox'
import type { Conversation } from '../conversation.ts'

/** Through these an edit would start a program, whichever agent made it. */
const SHARED_CONFIG_FILES = ['.git', '.mcp.json']

/** Whether every path is a file that an agent may edit unasked under `workspace-write`. */
export async function areOrdinaryWorkspaceFiles(
  paths: readonly string[],
  { cwd, additionalDirectories = [] }: Pick<Conversation, 'cwd' | 'additionalDirectories'>,
  configFiles: readonly string[],
): Promise<boolean> {
  const isOrdinary = async (path: string): Promise<boolean> => {
    // Agents differ on what `~` means, and on whether `..` is taken before or after a link.
    if (path.startsWith('~') || path.split(/[\\/]/).includes('..')) return false
    const real = realPathOf(resolve(cwd, path))
    const inside = [cwd, ...additionalDirectories].map((root) => segmentsInside(realPathOf(root), real)).find(Boolean)
    if (!inside) return false
    // Dot-folders hold hooks and agent settings, through which an edit would become a command or a permission.
    if (inside.slice(0, -1).some((folder) => folder.startsWith('.'))) return false
    const name = basename(real).toLowerCase()
    if ([...SHARED_CONFIG_FILES, ...configFiles].some((file) => file.toLowerCase() === name)) return false
    // A second hard link may lie outside the workspace, and so may the end of a link that leads nowhere yet.
    const stats = await Promise.all([real, ...ancestorsOf(real)].map((step) => lstat(step).catch(() => undefined)))
    return (stats[0]?.nlink ?? 1) === 1 && !stats.some((step) => step?.isSymbolicLink())
  }
  const verdicts = await Promise.all(paths.map((path) => isOrdinary(path).catch(() => false)))
  return verdicts.length > 0 && verdicts.every(Boolean)
}

function segmentsInside(folder: string, path: string): string[] | undefined {
  const route = relative(folder, path)
  const segments = route.split(sep)
  return route === '' || isAbsolute(route) || segments[0] === '..' ? undefined : segments
}
