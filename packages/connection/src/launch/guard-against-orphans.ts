import { spawn } from 'node:child_process'
import type { Spawn } from '../types.ts'
import { ignore } from '../wait.ts'

/** Its input ends when the host dies. So does the agent's, which gets a second to leave by itself. */
const WATCHDOG = 'read -r _; sleep 1; kill -s TERM -- "-$1" || exit; sleep "$2"; kill -s KILL -- "-$1"'

/**
 * Makes a spawner's process groups end also when the host is killed, and so can run no clean-up of its own.
 * Each process must lead its own group. Windows has no such groups, and is left as it is.
 */
export function guardAgainstOrphans(spawnGroup: Spawn): Spawn {
  return (request) => {
    const child = spawnGroup(request)
    const { pid = 0 } = child
    // To `kill`, the numbers below 2 do not name one group.
    if (process.platform === 'win32' || pid < 2) return child

    const graceSeconds = Math.ceil(request.graceMs / 1000)
    const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'acp-watchdog', String(pid), String(graceSeconds)], {
      cwd: '/',
      env: { PATH: process.env.PATH },
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    })
    watchdog.on('error', ignore).unref()
    const { stdin, stdout, stderr, exited } = child
    const terminate = (): Promise<void> => child.terminate().finally(() => watchdog.kill('SIGKILL'))
    return { pid, stdin, stdout, stderr, exited, terminate }
  }
}

/** The spawner used when none is given. It inherits no secrets, and its process trees end with the host. */
export async function loadDefaultSpawn(): Promise<Spawn> {
  return guardAgainstOrphans((await import('./spawn-process-tree.ts')).spawnProcessTree)
}
