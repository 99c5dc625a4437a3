import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import type { Host } from './host/host.ts'

const FILE = 'routes.json'

/** Each route's name. */
export type Routes = Record<string, string>

/** The routes that were noted for the present settings. The file is disposable, so any fault in it means none. */
export function recallRoutes(host: Host): Routes | undefined {
  try {
    const { fingerprint, routes } = JSON.parse(readFileSync(host.dataPath(FILE), 'utf8'))
    const isSound = Object.values(routes).every((name) => typeof name === 'string')
    return isSound && fingerprint === host.settings.fingerprint() ? routes : undefined
  } catch {
    return undefined
  }
}

export function noteRoutes(host: Host, fingerprint: string, routes: Routes): void {
  try {
    mkdirSync(host.dataPath(), { recursive: true, mode: 0o700 })
    writeFileSync(host.dataPath(FILE), JSON.stringify({ fingerprint, routes }), { mode: 0o600 })
  } catch {
    // The next boot reads the settings itself.
  }
}
