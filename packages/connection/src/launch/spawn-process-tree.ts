import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { execa } from 'execa'
import { onExit } from 'signal-exit'
import { isSecretName } from '../diagnostics/classify.ts'
import type { AgentProcess, SpawnRequest } from '../types.ts'
import { ignore } from '../wait.ts'

const POLL_MS = 15
/** After SIGKILL only zombies stay in a group, and in a container nobody may ever reap them. */
const REAP_MS = 200

export function spawnProcessTree({ argv, cwd, env, graceMs }: SpawnRequest): AgentProcess {
  const [program = '', ...args] = argv
  const child = execa(program, args, {
    cwd,
    env: { ...inheritedEnv(env), ...env },
    extendEnv: false,
    buffer: false,
    reject: false,
    killDescendants: true,
    // execa's own clean-up ends with the root process; ours lasts as long as the group.
    cleanup: false,
    forceKillAfterDelay: false,
  })
  const { pid, nodeChildProcess: root } = child
  const removeExitHook = onExit(() => void child.kill('SIGKILL'))

  // execa's result waits for the pipes, which a descendant may hold open.
  const exited: AgentProcess['exited'] =
    pid === undefined
      ? child.then((result) => Promise.reject(new Error(result.originalMessage)))
      : once(root, 'exit').then(() => ({ code: root.exitCode, signal: root.signalCode }))
  exited.catch(ignore)

  function isRunning(): boolean {
    if (pid === undefined) return false
    if (process.platform === 'win32') return root.exitCode === null && root.signalCode === null
    try {
      return process.kill(-pid, 0)
    } catch {
      return false
    }
  }

  async function signalAndWait(signal: NodeJS.Signals, ms: number): Promise<void> {
    if (isRunning()) child.kill(signal)
    const deadline = performance.now() + ms
    while (isRunning() && performance.now() < deadline) await sleep(POLL_MS)
  }

  async function terminate(): Promise<void> {
    await signalAndWait('SIGTERM', graceMs)
    await signalAndWait('SIGKILL', REAP_MS)
    removeExitHook()
  }

  let terminated: Promise<void> | undefined
  const { stdin, stdout, stderr } = child
  return { pid, stdin, stdout, stderr, exited, terminate: () => (terminated ??= terminate()) }
}

function inheritedEnv(overrides: SpawnRequest['env']): NodeJS.ProcessEnv {
  const fold = (name: string): string => (process.platform === 'win32' ? name.toUpperCase() : name)
  const overridden = new Set(Object.keys(overrides).map(fold))
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !isSecretName(name) && !overridden.has(fold(name))),
  )
}
