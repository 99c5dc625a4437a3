import { existsSync, readdirSync } from 'node:fs'
import { basename, posix, resolve, win32 } from 'node:path'
import which from 'which'

/** What Windows can start. The file `npx` beside `npx.cmd` is a shell script, which it cannot. */
const WINDOWS_PROGRAMS = '.com;.exe;.bat;.cmd'

/** The parts of `process` that say where programs are. */
export interface Machine {
  platform: NodeJS.Platform
  env: Readonly<Record<string, string | undefined>>
  execPath: string
  versions: { node?: string; electron?: string }
}

/** The absolute path of the first program of this name in the folders. A path is taken from `cwd` instead. */
export async function findProgram(command: string, folders: readonly string[], cwd = '.'): Promise<string | undefined> {
  // Given a bare name, `which` would try the current folder first on Windows.
  for (const folder of basename(command) === command ? folders : [cwd]) {
    const found = await which(resolve(folder, command), { nothrow: true, pathExt: WINDOWS_PROGRAMS })
    if (found) return found
  }
  return undefined
}

/** The folders in which a bare command is looked for. */
export function searchFolders(path = process.env.PATH ?? '', machine: Machine = process): string[] {
  const paths = machine.platform === 'win32' ? win32 : posix
  const listed = path.split(paths.delimiter).map((folder) => folder.replace(/^"(.*)"$/, '$1'))
  // A relative entry would let the launch folder supply the program.
  return [...new Set([...listed, ...fallbackFolders(machine)].filter((folder) => paths.isAbsolute(folder)))]
}

/**
 * Where `node` and `npx` are when PATH lacks them: beside the running Node. A desktop app is its own Node and gets a
 * minimal PATH, so there the usual install folders are tried.
 */
export function fallbackFolders({ platform, env, execPath, versions }: Machine): string[] {
  const paths = platform === 'win32' ? win32 : posix
  if (!versions.electron) return [paths.dirname(execPath)]
  const under = (root: string | undefined, ...folders: string[]): string[] =>
    root ? folders.map((folder) => paths.join(root, folder)) : []
  if (platform === 'win32') {
    return [...under(env.ProgramFiles, 'nodejs'), ...under(env.APPDATA, 'npm'), ...under(env.USERPROFILE, '.local/bin')]
  }
  const [nvm = ''] = under(env.HOME, '.nvm/versions/node')
  const installed = existsSync(nvm) ? readdirSync(nvm) : []
  const newest = installed.toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true })).slice(0, 1)
  return [
    ...under(env.HOME, '.local/bin', '.volta/bin', '.local/share/fnm/aliases/default/bin', '.bun/bin'),
    ...newest.map((version) => paths.join(nvm, version, 'bin')),
    '/opt/homebrew/bin',
    '/usr/local/bin',
  ]
}
