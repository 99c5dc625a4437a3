import type { Spawn } from '../types.ts'
import { guardAgainstOrphans } from './guard-against-orphans.ts'

/** The spawner used when none is given. It inherits no secrets, and its process trees end with the host. */
export async function loadDefaultSpawn(): Promise<Spawn> {
  return guardAgainstOrphans((await import('./spawn-process-tree.ts')).spawnProcessTree)
}
