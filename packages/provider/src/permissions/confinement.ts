import { join } from 'node:path'
import { AcpError, readCommand, type Text } from '@dsh-llm-acp/base'
import type { Spawn } from '@dsh-llm-acp/connection'
import type { Dialect } from '@dsh-llm-acp/dialects'
import * as os from '@dsh-llm-acp/sandbox'
import { limitOf, type Policy } from '../conversation.ts'
import type { ServerSettings } from '../settings/settings.ts'
import { texts } from './texts.ts'

/** What keeps an agent within a restricted preset. */
export type HeldBy = 'approvals' | 'sandbox' | 'nothing'

/** How a process must be started for a policy. All but `key` and `heldBy` exist only in the sandbox. */
export interface Confinement {
  /** Equal for conversations that may share a process, and empty outside the sandbox. */
  key: string
  heldBy: HeldBy
  wrap?(spawn: Spawn): Spawn
  mayWrite?(path: string): boolean
  /** Whether a command's output reports a write that the sandbox refused. */
  refusedIn?(output: string): boolean
  /** Turns a failure to start into `SANDBOX_BLOCKED`, if a read-only folder caused it. */
  explain?(error: unknown): unknown
}

export interface Holding {
  server: ServerSettings
  dialect: Dialect
  /** The agent has changed something unasked at its present version. */
  caught?: boolean
  /** The host's spawner. One that is marked `inProcess` starts no process that could be confined. */
  spawn?: Spawn
}

export interface ConfinementRequest extends Holding {
  policy: Policy
  cwd: string
  additionalDirectories?: readonly string[]
  conversationId?: string
  sandbox?: os.SandboxOptions
}

export function holderOf({ server, dialect, caught, spawn }: Holding): HeldBy {
  const asks = dialect.permissions?.heldByApprovals === true && !caught
  const without = asks ? 'approvals' : 'nothing'
  if (server.sandbox === 'off' || (spawn && 'inProcess' in spawn)) return without
  return asks && server.sandbox === 'auto' && server.approvals === 'ask' ? without : 'sandbox'
}

/** Rejects with `PRESET_UNENFORCEABLE` if the policy needs a sandbox and this system has none. */
export async function confinementFor(request: ConfinementRequest): Promise<Confinement> {
  const { server, dialect, policy, cwd, additionalDirectories = [], conversationId } = request
  const limit = limitOf(policy)
  const heldBy = limit === 'danger-full-access' ? 'nothing' : holderOf(request)
  if (heldBy !== 'sandbox') return { key: '', heldBy }

  const sandbox = await sandboxFor(request.sandbox).catch((cause: AcpError) => {
    throw unenforceable(request, cause)
  })
  const workspace = limit === 'workspace-write' ? [cwd, ...additionalDirectories] : []
  const env = { ...process.env, ...server.env }
  const writePolicy = (): os.WritePolicy => writePolicyOf(request, workspace, env)
  return {
    // A shell's background job outlives its agent session. Only a process of its own can be ended when a
    // conversation is tightened.
    key: JSON.stringify([conversationId, cwd, workspace, server.writablePaths, dialect.state]),
    heldBy,
    wrap(spawn) {
      const confined: Spawn = (launch) => spawnConfined(spawn, launch, sandbox.confine(launch.argv, writePolicy()))
      return Object.assign(confined, { env: os.cacheEnv(cacheOf(server, env)) })
    },
    mayWrite: (path) => sandbox.mayWrite(writePolicy(), path),
    refusedIn: (output) => os.mentionsDenial(output, sandbox.backend),
    explain(cause) {
      if (!AcpError.is(cause)) return cause
      const { stderr } = cause.details
      const path = os.blockedPath(`${stderr ?? ''}\n${cause.message}`, sandbox.backend, env)
      if (!path || sandbox.mayWrite(writePolicy(), path)) return cause
      const text = texts.sandboxBlockedStart({ name: server.name, path })
      return new AcpError('SANDBOX_BLOCKED', text, { cause, undelivered: cause.undelivered, details: { path, stderr } })
    },
  }
}

const DEFAULT_OPTIONS: os.SandboxOptions = {}
const opened = new WeakMap<os.SandboxOptions, Promise<os.Sandbox>>()

/** A working sandbox is remembered. A missing one is looked for again, since the user may have installed it. */
export function sandboxFor(options = DEFAULT_OPTIONS): Promise<os.Sandbox> {
  const sandbox = opened.get(options) ?? os.openSandbox(options)
  opened.set(options, sandbox)
  sandbox.catch(() => opened.delete(options))
  return sandbox
}

function unenforceable(request: ConfinementRequest, cause: AcpError): AcpError {
  const { server, policy } = request
  const byDefault = holderOf({ ...request, server: { ...server, sandbox: 'auto', approvals: 'ask' } })
  const setting: Text = byDefault === 'approvals' ? texts.stopAskingForSandbox() : texts.turnSandboxOff()
  const text = texts.presetUnenforceable({ name: server.name, preset: limitOf(policy), reason: cause.text, setting })
  return new AcpError('PRESET_UNENFORCEABLE', text, { cause, undelivered: true })
}

function writePolicyOf(
  { server, dialect }: ConfinementRequest,
  workspace: readonly string[],
  env: NodeJS.ProcessEnv,
): os.WritePolicy {
  const { program, package: used } = readCommand(server)
  const state = os.stateOf({ names: [program, used?.name ?? '', server.id], known: dialect.state, env })
  const parts = [state, ...workspace.map((folder) => os.gitFolderOf(folder))]
  return {
    writable: [...workspace, ...server.writablePaths, ...parts.flatMap(({ writable }) => writable)],
    readOnly: parts.flatMap(({ readOnly }) => readOnly),
    cache: cacheOf(server, env),
  }
}

function cacheOf({ id }: ServerSettings, env: NodeJS.ProcessEnv): string {
  return join(os.cacheHome(env), `server-${encodeURIComponent(id)}`)
}

function spawnConfined(spawn: Spawn, launch: Parameters<Spawn>[0], confined: os.ConfinedCommand): ReturnType<Spawn> {
  try {
    const child = spawn({ ...launch, argv: confined.argv, env: { ...launch.env, ...confined.env } })
    const { pid, stdin, stdout, stderr, exited } = child
    return { pid, stdin, stdout, stderr, exited, terminate: () => child.terminate().finally(confined.dispose) }
  } catch (error) {
    void confined.dispose()
    throw error
  }
}
