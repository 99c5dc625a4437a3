import { fallbackFolders } from '@dsh-llm-acp/base/node'
import { pathsOf, readVariable, type System } from './system.ts'

const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'].flatMap((name) => [name, name.toLowerCase()])
/** `[::1]` is left out because it crashes some Python HTTP clients. */
const LOOPBACK_HOSTS = ['localhost', '127.0.0.1']

/** The configured env, with a PATH on which the program finds Node, and with loopback exempt from any proxy. */
export function childEnv(
  env: Readonly<Record<string, string>>,
  onPath: { first?: string; last: string },
  system: System,
): Record<string, string> {
  const paths = pathsOf(system)
  const list = (name: string, separator: string): string[] =>
    (readVariable(name, env, system) ?? '')
      .split(separator)
      .map((item) => item.trim())
      .filter(Boolean)

  // Node's folders come last, so that the agent's shell commands keep the user's choice of tools.
  const folders = [onPath.first, ...list('PATH', paths.delimiter), onPath.last, ...fallbackFolders(system)]
  const added: Record<string, string> = { PATH: [...new Set(folders.filter(Boolean))].join(paths.delimiter) }

  if (PROXY_VARIABLES.some((name) => readVariable(name, env, system))) {
    const hosts = new Set([...list('NO_PROXY', ','), ...list('no_proxy', ','), ...LOOPBACK_HOSTS])
    // Most clients honour `*` only when it stands alone.
    added.NO_PROXY = hosts.has('*') ? '*' : [...hosts].join(',')
    if (system.platform !== 'win32') added.no_proxy = added.NO_PROXY
  }

  const kept = Object.entries(env).filter(([name]) => system.platform !== 'win32' || !(name.toUpperCase() in added))
  return { ...Object.fromEntries(kept), ...added }
}
