import { isDeepStrictEqual } from 'node:util'
import {
  checkArguments,
  compact,
  abortError,
  AcpError,
  mapText,
  messageOf,
  render,
  revealControls,
  unlessAborted,
  type ErrorCode,
  type ErrorDetails,
  type Text,
} from '@dsh-llm-acp/base'
import type { AgentClient, AgentClientOptions } from './client-types.ts'
import type { Connection } from './connection.ts'
import type { Context } from './context.ts'
import { DEFAULT_TIMEOUTS } from './default-timeouts.ts'
import { createStreamMasker } from './diagnostics/create-stream-masker.ts'
import { forDisplay } from './diagnostics/for-display.ts'
import { Secrets } from './diagnostics/secrets.ts'
import { TrafficLog } from './diagnostics/traffic-log.ts'
import { checkClientOptions, readLaunch } from './read-arguments.ts'
import { texts } from './texts.ts'
import type { AgentStatus, Timeouts } from './types.ts'
import { ignore, within } from './wait.ts'

const MAX_RESTART_DELAY_MS = 10_000
/** A crash this long after the previous one does not count as one in a row. */
const CRASH_MEMORY_MS = 60_000

/** One attempt to run the agent, from its backoff to the end of its process. */
interface Run {
  ready: Promise<Connection>
  stopping: AbortController
  connection?: Connection
  failed?: boolean
}

/** Keeps one agent command usable. Nothing starts, and no heavy module loads, until the first `connect`. */
export function createAgentClient(options: AgentClientOptions): AgentClient {
  checkClientOptions(options)
  const secrets = new Secrets()
  const log = new TrafficLog(secrets)
  const processes = new Set<Connection>()
  let status: AgentStatus = { state: 'stopped' }
  let current: Run | undefined
  let requiredEnv: Readonly<Record<string, string>> = {}
  let crashes = 0
  let lastCrashAt = 0

  for (const secret of [readLaunch(options), ...(options.secrets ?? [])]) secrets.add(secret)

  function timeouts(): Timeouts {
    return { ...DEFAULT_TIMEOUTS, ...compact(options.timeouts ?? {}) }
  }

  function mask(text: Text): Text {
    return mapText(text, (words) => secrets.mask(words))
  }

  function error(code: ErrorCode, text: Text, details?: ErrorDetails): AcpError {
    return new AcpError(code, mask(text), { details })
  }

  function notify(listener: () => void): void {
    try {
      listener()
    } catch (cause) {
      log.add('note', `A listener failed: ${messageOf(cause)}`)
    }
  }

  function warn(text: string | Text): void {
    log.add('note', render(text))
    const warning = mapText(mask(texts.warning({ name: options.name, text })), revealControls)
    notify(() => options.onWarning?.(warning.en, warning))
  }

  function report(change: Partial<AgentStatus>): void {
    const next = compact({ ...status, ...forDisplay(change, secrets) })
    if (isDeepStrictEqual(next, status)) return
    status = next
    notify(() => options.onStatus?.(next))
  }

  function reportEnd(reason?: AcpError): void {
    report({
      state: reason ? 'failed' : 'stopped',
      error: reason?.failure,
      signIn: status.signIn && { methods: status.signIn.methods },
    })
  }

  function countCrash(): void {
    crashes = Date.now() - lastCrashAt > CRASH_MEMORY_MS ? 1 : crashes + 1
    lastCrashAt = Date.now()
  }

  async function backOff(signal: AbortSignal): Promise<void> {
    if (crashes < 2) return
    const delay = Math.min(timeouts().restartDelayMs * 2 ** (crashes - 2), MAX_RESTART_DELAY_MS)
    const remaining = Math.min(delay, lastCrashAt + delay - Date.now())
    if (remaining <= 0) return
    log.add('note', `Waiting ${remaining} ms to restart after ${crashes} crashes in a row.`)
    await within(remaining, unlessAborted(new Promise(ignore), signal), ignore)
  }

  async function start(stopping: AbortController): Promise<Connection> {
    const { signal } = stopping
    const isCurrent = (): boolean => current?.stopping === stopping
    const context: Context = {
      get name() {
        return options.name
      },
      options,
      get launch() {
        return readLaunch(options)
      },
      get timeouts() {
        return timeouts()
      },
      secrets,
      log,
      error,
      warn,
      report: (change) => void (isCurrent() && report(change)),
      markHealthy: () => void (crashes = 0),
    }
    const { prepareConnection } = await import('./prepare-connection.ts')

    async function launch(): Promise<Connection> {
      // Two processes must not hold the agent's stored sessions at once.
      await unlessAborted(Promise.all([...processes].map((earlier) => earlier.closed)), signal)
      await backOff(signal)
      const spawn = await prepareConnection(context, requiredEnv)
      signal.throwIfAborted()
      const connection = spawn()
      processes.add(connection)
      void connection.closed.then(() => processes.delete(connection))
      void connection.ended.then((reason) => {
        if (reason.code === 'AGENT_STOPPED' || signal.aborted) return
        countCrash()
        if (isCurrent()) reportEnd(reason)
      })
      await connection.initialize()
      return connection
    }

    let connection = await launch()
    const needed = options.requiredEnv?.(connection.handshake) ?? {}
    const env = { ...context.launch.env, ...requiredEnv }
    if (Object.entries(needed).some(([name, value]) => env[name] !== value)) {
      requiredEnv = { ...requiredEnv, ...needed }
      log.add('note', `Restarting with ${Object.keys(needed).join(', ')} set.`)
      await connection.stop(0)
      connection = await launch()
    }
    await connection.becomeReady()
    return connection
  }

  function begin(): Run {
    const stopping = new AbortController()
    const ready = start(stopping).then(
      (connection) => (run.connection = connection),
      (cause: unknown) => {
        run.failed = true
        const { name } = options
        if (stopping.signal.aborted) throw error('AGENT_STOPPED', texts.stoppedWhileStarting({ name }))
        for (const connection of processes) void connection.stop(0)
        const reason = AcpError.is(cause)
          ? cause
          : error('SPAWN_FAILED', texts.spawnFailed({ name, reason: messageOf(cause) }))
        reportEnd(reason)
        throw reason
      },
    )
    const run: Run = { ready, stopping }
    return run
  }

  return {
    get status() {
      return status
    },
    async connect(signal) {
      checkArguments('connect', { signal }, { 'signal?': 'signal' })
      if (signal?.aborted) throw abortError()
      let run = current
      if (!run || run.failed || run.connection?.alive === false) {
        run = current = begin()
        report({ state: 'starting', error: undefined })
      }
      return unlessAborted(run.ready, signal)
    },
    async stop({ eofGraceMs = timeouts().disposeEofGraceMs } = {}) {
      current?.stopping.abort()
      current = undefined
      crashes = 0
      const stopped = [...processes].map((connection) => connection.stop(eofGraceMs))
      reportEnd()
      await Promise.all(stopped)
    },
    cancelSignIn: () => current?.connection?.cancelSignIn(),
    traffic: () => log.read(),
    note: (text) => log.add('note', text),
    addSecret: (value) => log.addSecret(value),
    mask: (text) => secrets.mask(text),
    maskStream: () => createStreamMasker(secrets),
  }
}
