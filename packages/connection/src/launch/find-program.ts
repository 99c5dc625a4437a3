import { pathsOf, readVariable, type Env, type System } from './system.ts'

export interface Search {
  system: System
  env: Env
  cwd: string
  folders: readonly string[]
}

/** The folders in which a bare command is looked for: those of PATH, then the running Node's, which holds `npx`. */
export function searchFolders(env: Env, system: System): string[] {
  const paths = pathsOf(system)
  const listed = (readVariable('PATH', env, system) ?? '').split(paths.delimiter)
  const folders = [...listed.map((folder) => folder.replace(/^"(.*)"$/, '$1')), paths.dirname(system.nodePath)]
  // A relative entry would let the launch folder supply the program.
  return [...new Set(folders.filter((folder) => paths.isAbsolute(folder)))]
}

/** The absolute path of the program that `command` names. */
export async function findProgram(command: string, { system, env, cwd, folders }: Search): Promise<string | undefined> {
  const paths = pathsOf(system)
  const names = system.platform === 'win32' ? windowsNames(command, env, system) : [command]
  for (const folder of paths.basename(command) === command ? folders : [cwd]) {
    for (const name of names) {
      const file = paths.resolve(folder, name)
      if (await system.isProgram(file)) return file
    }
  }
  return undefined
}

/** The name without an extension is left out: beside `npx.cmd` it is a shell script that Windows cannot start. */
function windowsNames(command: string, env: Env, system: System): string[] {
  const startable = /\.(com|exe|bat|cmd)$/i
  if (startable.test(command)) return [command]
  const extensions = (readVariable('PATHEXT', env, system) || '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';')
  return extensions.map((extension) => command + extension).filter((name) => startable.test(name))
}
