import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { PassThrough } from 'node:stream'
import { onTestFinished, vi } from 'vitest'
import { createAgentClient } from '../src/index.ts'

/** A handler that returns this leaves the request unanswered. */
export const SILENCE = Symbol('silence')

export const rpcError = (code, message, data?) => ({ rpcError: { code, message, data } })
export const frame = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`
export const chunk = (text) => ({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } })
export const update = (sessionId, update) => frame({ method: 'session/update', params: { sessionId, update } })
export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 })
export const END_TURN = { stopReason: 'end_turn' }
export const CWD = { cwd: '/project' }

export function useFakeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'acp-connection-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A client whose agents are driven byte by byte. Each handler gets `(params, agent, id)`. */
export function setUp(handlers = {}, options = {}) {
  const agents = []
  const warnings = []
  let sessions = 0
  const defaults = {
    initialize: () => ({ protocolVersion: 1 }),
    'session/new': () => ({ sessionId: `s${++sessions}` }),
    'session/prompt': () => END_TURN,
  }
  const client = createAgentClient({
    name: 'Fake',
    launch: { command: process.execPath },
    spawn(request) {
      agents.push(fakeAgent(request, { ...defaults, ...handlers }))
      return agents.at(-1)
    },
    onWarning: (text) => warnings.push(text),
    ...options,
    timeouts: { quietMs: 0, ...options.timeouts },
  })
  onTestFinished(() => client.stop({ eofGraceMs: 0 }))
  const received = () => agents.flatMap((agent) => agent.received)
  return {
    client,
    agents,
    warnings,
    methods: () => received().flatMap(({ method }) => method ?? []),
    calls: (method) =>
      received()
        .filter((message) => message.method === method)
        .map(({ params }) => params),
    open: async (request = {}) => (await client.connect()).newSession({ ...CWD, ...request }),
  }
}

/** Starts a prompt and collects what it is told. */
export function startPrompt(session, handlers = {}, text = 'hi') {
  const updates = []
  const cancel = new AbortController()
  const done = session.prompt([{ type: 'text', text }], {
    onUpdate: (each) => updates.push(each),
    onPermission: () => new Promise(() => {}),
    signal: cancel.signal,
    ...handlers,
  })
  return {
    done,
    updates,
    cancel: () => cancel.abort(),
    text: () => updates.map((each) => each.content?.text ?? '').join(''),
  }
}

function fakeAgent(request, handlers) {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()]
  const exit = Promise.withResolvers()
  const answers = new Map()
  const agent = {
    request,
    stdin,
    stdout,
    stderr,
    pid: 4242,
    received: [],
    terminated: false,
    exited: exit.promise,
    write: (text) => void (stdout.writable && stdout.write(text)),
    say: (sessionId, text) => agent.write(update(sessionId, chunk(text))),
    ask(method, params) {
      const id = `ask-${answers.size}`
      agent.write(frame({ id, method, params }))
      return new Promise((resolve) => answers.set(id, resolve))
    },
    exit(code, signal = null) {
      stdout.end()
      stderr.end()
      exit.resolve({ code, signal })
      return SILENCE
    },
    async terminate() {
      agent.terminated = true
      agent.exit(null, 'SIGTERM')
    },
  }
  stdin.on('end', () => agent.exit(0))
  createInterface({ input: stdin })
    .on('error', () => {})
    .on('line', async (line) => {
      const message = JSON.parse(line)
      const { id, method, params } = message
      agent.received.push(message)
      if (!method) return answers.get(id)?.(message.result ?? message.error)
      const result = await (handlers[method] ?? (() => rpcError(-32601, 'Method not found')))(params, agent, id)
      if (id === undefined || result === SILENCE) return
      agent.write(frame(result?.rpcError ? { id, error: result.rpcError } : { id, result }))
    })
  return agent
}
