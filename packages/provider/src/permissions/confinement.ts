import { AcpError, type Text } from '@dsh-llm-acp/base'
import { loadDefaultSpawn, type Spawn, type SpawnRequest } from '@dsh-llm-acp/connection'
import type { Dialect, Preset } from '@dsh-llm-acp/dialects'
import * as os from '@dsh-llm-acp/sandbox'
import { limitOf, type Policy } from '../conversation.ts'
import type { ServerSettings } from '../settings/settings.ts'
import { keepsTestedModes } from './modes.ts'
import { dialectIn } from './own-rules.ts'
import { remoteClientOf } from './remote-client.ts'
import { texts } from './texts.ts'
import { writePolicyOf } from './write-policy-of.ts'

/** What keeps an agent within a restricted preset. */
export type HeldBy = 'approvals' | 'sandbox' | 'nothing'

/** How a process must be started for a policy. */
export interface Confinement {
  /** Empty for a process that conversations share. Any other serves one conversation under one preset. */
  key: string
  /** In place of the host's spawner. */
  spawn?: Spawn
  sandbox?: {
    limit: Preset
    mayWrite(path: string): boolean
    /** Whether a path has been replaced under the running process, which must then be started again. */
    isStale(): boolean
    /** Whether a command's output reports a write that the sandbox refused. */
    refusedIn(output: string): boolean
  }
  /** Turns a failure to start into `SANDBOX_BLOCKED`, if a read-only folder caused it. */
  explain?(error: unknown): unknown
}

export interface ConfinementRequest {
  server: ServerSettings
  dialect: Dialect
  policy: Policy
  cwd: string
  additionalDirectories?: readonly string[]
  conversationId?: string
  /** The agent has changed something unasked at its present version. */
  caught: boolean
  /** The host's spawner. One that is marked `inProcess` starts no process that could be confined. */
  spawn?: Spawn
  sandbox?: os.SandboxOptions
}

/**
 * What holds the agent to the policy or, under full access, what would hold it to `read-only`. It is `undefined` for
 * an agent that needs the sandbox and runs beyond its reach, and is therefore sent nothing.
 */
export function holderOf(request: ConfinementRequest): HeldBy | undefined {
  const needed = neededHolder(request)
  return needed === 'sandbox' && remoteClientOf(request.server) ? undefined : needed
}

function neededHolder(request: ConfinementRequest): HeldBy {
  const { server, cwd, caught, spawn } = request
  const policy: Policy = limitOf(request.policy) === 'danger-full-access' ? { preset: 'read-only' } : request.policy
  const { permissions } = dialectIn(cwd, request.dialect, server)
  const asks =
    permissions?.heldByApprovals && !caught && keepsTestedModes(policy, { permissions, modeMap: server.modeMap })
  if (server.sandbox === 'off' || (spawn && 'inProcess' in spawn)) return asks ? 'approvals' : 'nothing'
  return asks && server.sandbox === 'auto' && server.approvals === 'ask' ? 'approvals' : 'sandbox'
}

/** Rejects with `PRESET_UNENFORCEABLE` if the policy needs a sandbox and none can hold the agent. */
export async function confinementFor(request: ConfinementRequest): Promise<Confinement> {
  if (neededHolder(request) !== 'sandbox') return { key: '' }
  const { server, dialect, policy, cwd, additionalDirectories, conversationId } = request
  const limit = limitOf(policy)
  // A shell's background job outlives its agent session. Only a process of its own can be ended when a conversation
  // is tightened, so it has one under full access too.
  const key = JSON.stringify([conversationId, cwd, additionalDirectories, limit, server.writablePaths, dialect.state])
  if (limit === 'danger-full-access') return { key }

  const client = remoteClientOf(server)
  if (client) throw unenforceable(request, texts.beyondSandbox({ client }))
  const spawn = request.spawn ?? (await loadDefaultSpawn())
  const sandbox = await sandboxFor(request.sandbox).catch((cause: AcpError) => {
    throw unenforceable(request, cause.text, cause)
  })
  const writePolicy = (): ReturnType<typeof writePolicyOf> => writePolicyOf({ ...request, limit })
  const mayWrite = (path: string): boolean => sandbox.mayWrite(writePolicy(), path)
  // What starts while the agent runs is a command of its own, and shares its temp folder.
  let agent: os.ConfinedCommand | undefined
  const confined: Spawn = (launch) => {
    const command = sandbox.confine(launch.argv, writePolicy(), agent)
    const child = spawnConfined(spawn, launch, command)
    if (agent) return child
    agent = command
    void child.exited.catch(() => {}).then(() => (agent = undefined))
    return child
  }
  return {
    key,
    spawn: Object.assign(confined, { env: os.cacheEnv(writePolicy().cache) }),
    sandbox: {
      limit,
      mayWrite,
      isStale: () => agent?.isStale() === true,
      refusedIn: (output) => os.mentionsDenial(output, sandbox.backend),
    },
    explain(cause) {
      if (!AcpError.is(cause)) return cause
      const { stderr } = cause.details
      const env = { ...process.env, ...server.env }
      const path = os.blockedPath(`${stderr ?? ''}\n${cause.message}`, sandbox.backend, env)
      if (!path || mayWrite(path)) return cause
      const text = texts.sandboxBlockedStart({ name: server.name, path })
      return new AcpError('SANDBOX_BLOCKED', text, { cause, undelivered: cause.undelivered, details: { path, stderr } })
    },
  }
}

/** Whether the agent plans in a read-only sandbox, which it must leave to carry out its plan. */
export function plansInSandbox({ preset, planning }: Policy, confinement: Confinement | undefined): boolean {
  return planning === true && preset !== 'read-only' && confinement?.sandbox !== undefined
}

/** Whether an error is one that the server's sandbox settings can mend. */
export function isSandboxFault(error: { code?: unknown } | undefined): boolean {
  return error?.code === 'PRESET_UNENFORCEABLE' || error?.code === 'SANDBOX_BLOCKED'
}

const DEFAULT_OPTIONS: os.SandboxOptions = {}
const opened = new WeakMap<os.SandboxOptions, Promise<os.Sandbox>>()

/** A working sandbox is remembered. A missing one is looked for again, since the user may have installed it. */
function sandboxFor(options = DEFAULT_OPTIONS): Promise<os.Sandbox> {
  const sandbox = opened.get(options) ?? os.openSandbox(options)
  opened.set(options, sandbox)
  sandbox.catch(() => opened.delete(options))
  return sandbox
}

function unenforceable(request: ConfinementRequest, reason: Text, cause?: AcpError): AcpError {
  const { server, policy } = request
  const byDefault = holderOf({ ...request, server: { ...server, sandbox: 'auto', approvals: 'ask' } })
  const setting = byDefault === 'approvals' ? texts.stopAskingForSandbox() : texts.turnSandboxOff()
  const text = texts.presetUnenforceable({ name: server.name, preset: limitOf(policy), reason, setting })
  return new AcpError('PRESET_UNENFORCEABLE', text, { cause, undelivered: true })
}

function spawnConfined(spawn: Spawn, launch: SpawnRequest, confined: os.ConfinedCommand): ReturnType<Spawn> {
  try {
    const child = spawn({ ...launch, argv: confined.argv, env: { ...launch.env, ...confined.env } })
    const { pid, stdin, stdout, stderr, exited } = child
    return { pid, stdin, stdout, stderr, exited, terminate: () => child.terminate().finally(confined.dispose) }
  } catch (error) {
    void confined.dispose()
    throw error
  }
}
