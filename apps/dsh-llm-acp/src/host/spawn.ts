import type { ChildProcess } from 'node:child_process'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { Spawn } from '@dsh-llm-acp/provider'
import type { DshContext, DshSubprocess } from './dsh.ts'
import { unsupportedHost } from './limitations.ts'
import { texts } from './texts.ts'

/** dsh's subprocess service drops its own secrets from the environment, and ends process trees when dsh exits. */
export function hostSpawn(ctx: DshContext): Spawn {
  return (request) => {
    const subprocess = ctx.get('subprocess')
    if (!subprocess) throw unsupportedHost(texts.lacksMethods({ methods: 'subprocess.spawn' }))
    const stdio = { stdin: 'pipe', stdout: 'pipe', stderr: 'pipe' } as const
    const { child, pid } = spawnWithPid(() => subprocess.spawn({ ...request, stdio }))
    return {
      pid,
      stdin: child.stdin,
      stdout: child.stdout,
      stderr: child.stderr,
      exited: child.done.then(({ exitCode, signal }) => ({ code: exitCode, signal })),
      async terminate() {
        child.terminate()
        await child.waitForExit()
      },
    }
  }
}

/**
 * From 0.1.3 dsh's handle has no `pid`, which the watchdog needs. Node announces each process that it creates, and
 * the one with the handle's output is the agent. A process on another machine has none.
 */
function spawnWithPid(spawn: () => DshSubprocess): { child: DshSubprocess; pid: number | undefined } {
  const created: ChildProcess[] = []
  const note = (message: unknown): void => void created.push((message as { process: ChildProcess }).process)
  subscribe('child_process', note)
  try {
    const child = spawn()
    return { child, pid: child.pid ?? created.find(({ stdout }) => stdout === child.stdout)?.pid }
  } finally {
    unsubscribe('child_process', note)
  }
}
