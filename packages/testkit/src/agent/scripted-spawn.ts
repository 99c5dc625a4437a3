import { PassThrough, type Readable, type Writable } from 'node:stream'
import type { RpcMessage } from './peer.ts'
import { serveAgent } from './serve-agent.ts'
import type { AgentHost, Behaviour, ScriptedAgentOptions } from './types.ts'

export interface ScriptedSpawnRequest {
  argv?: readonly string[]
  cwd?: string
  env?: Readonly<Record<string, string>>
}

export interface ScriptedProcess {
  pid: undefined
  stdin: Writable
  stdout: Readable
  stderr: Readable
  exited: Promise<{ code: number | null; signal: string | null }>
  terminate(): Promise<void>
  readonly request: ScriptedSpawnRequest
  readonly alive: boolean
  /** What this process received, in order. */
  readonly received: RpcMessage[]
  /** Ends it as SIGKILL would. */
  kill(): void
}

export interface ScriptedSpawn {
  (request?: ScriptedSpawnRequest): ScriptedProcess
  /** Tells a host that no real process starts, so that there is nothing to put in a sandbox. */
  readonly inProcess: true
  /** Every process started so far. */
  readonly processes: ScriptedProcess[]
  /** The params that all processes received for one method. */
  calls(method: string): RpcMessage['params'][]
  /** Lets the scripts that wait for this name go on, now or when they get there. */
  trigger(name: string): void
}

/** A spawn function whose agents run in this process, over streams. Their sessions outlive them, as if on disk. */
export function scriptedSpawn(options: ScriptedAgentOptions & Behaviour = {}): ScriptedSpawn {
  const processes: ScriptedProcess[] = []
  const store: AgentHost['store'] = new Map()
  const triggers = new Map<string, PromiseWithResolvers<void>>()
  const triggerOf = (name: string): PromiseWithResolvers<void> => {
    const trigger = triggers.get(name) ?? Promise.withResolvers<void>()
    triggers.set(name, trigger)
    return trigger
  }
  const spawn = (request: ScriptedSpawnRequest = {}): ScriptedProcess => {
    const started = start(options, request, { store, triggered: (name) => triggerOf(name).promise })
    processes.push(started)
    return started
  }
  const calls = (method: string): unknown[] =>
    processes.flatMap(({ received }) => received.filter((each) => each.method === method).map(({ params }) => params))
  return Object.assign(spawn, {
    inProcess: true as const,
    processes,
    calls,
    trigger: (name: string) => triggerOf(name).resolve(),
  })
}

function start(
  options: ScriptedAgentOptions & Behaviour,
  request: ScriptedSpawnRequest,
  shared: Pick<AgentHost, 'store' | 'triggered'>,
): ScriptedProcess {
  const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() }
  const exit = Promise.withResolvers<Awaited<ScriptedProcess['exited']>>()
  const life = new AbortController()
  const received: RpcMessage[] = []

  function end(code: number | null, signal: string | null): void {
    if (life.signal.aborted) return
    streams.stdin.destroy()
    streams.stdout.end()
    streams.stderr.end()
    life.abort()
    // As with a real process, the exit is reported after the output that preceded it.
    setImmediate(exit.resolve, { code, signal })
  }

  serveAgent(options, {
    ...streams,
    env: request.env ?? {},
    signal: life.signal,
    ...shared,
    record: (message) => received.push(message),
    exit: (code) => end(code, null),
  })
  return {
    pid: undefined,
    ...streams,
    exited: exit.promise,
    request,
    received,
    get alive() {
      return !life.signal.aborted
    },
    kill: () => end(null, 'SIGKILL'),
    async terminate() {
      end(null, 'SIGTERM')
      await exit.promise
    },
  }
}
