import { guardAgainstOrphans, type Spawn } from '@dsh-llm-acp/provider'
import type { DshContext } from './dsh.ts'
import { unsupportedHost } from './limitations.ts'

/** dsh's subprocess service drops its own secrets from the environment, and ends process trees when dsh exits. */
export function hostSpawn(ctx: DshContext): Spawn {
  return guardAgainstOrphans((request) => {
    const subprocess = ctx.get('subprocess')
    if (!subprocess) throw new Error(unsupportedHost('it has no subprocess.spawn').message)
    const child = subprocess.spawn({ ...request, stdio: { stdin: 'pipe', stdout: 'pipe', stderr: 'pipe' } })
    return {
      pid: child.pid,
      stdin: child.stdin,
      stdout: child.stdout,
      stderr: child.stderr,
      exited: child.done.then(({ exitCode, signal }) => ({ code: exitCode, signal })),
      async terminate() {
        child.terminate()
        await child.waitForExit()
      },
    }
  })
}
