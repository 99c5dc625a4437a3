import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { Chat } from './chat.ts'
import type { Dsh, DshProcess } from './dsh.ts'
import type { Json } from './transcript.ts'
import { until } from './until.ts'

/** One message that dsh pushed to its page. */
export interface Frame {
  rpcId: string
  payload: { type: string; sessionId?: string; [field: string]: Json }
}

export interface ChatOptions {
  cwd?: string
  /** `read-only`, `workspace-write` (dsh's default) or `danger-full-access`. */
  permission?: string
  /** `standard` (dsh's default), `code` or `minimal`. */
  agentPreset?: string
  /** The id of the server that answers, if not the default one. */
  server?: string
}

/** A running `dsh web`, driven through the API that its page uses. It and its chats stay usable across restarts. */
export class Web {
  url = ''
  readonly frames: Frame[] = []
  readonly #dsh: Dsh
  readonly #boot: () => DshProcess
  #process!: DshProcess

  constructor(dsh: Dsh, boot: () => DshProcess) {
    this.#dsh = dsh
    this.#boot = boot
  }

  get pid(): number {
    return this.#process.child.pid!
  }

  async start(): Promise<void> {
    this.#process = this.#boot()
    this.url = await this.until('dsh to start', () => /^dsh web: (http\S+)/m.exec(this.#process.stdout)?.[1])
    const socket = new WebSocket(new URL('/api/events.mux', this.url))
    socket.addEventListener('message', ({ data }) => this.frames.push(JSON.parse(data)))
    await once(socket, 'open')
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.#process.child.kill(signal)
    await this.#process.exited
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal)
    await this.start()
  }

  /** Like `until`, but gives up at once if dsh exits. */
  until<T>(what: string, check: () => T | Promise<T>) {
    return until(what, () => {
      const { child, stderr } = this.#process
      if (child.exitCode !== null || child.signalCode !== null) throw new Error(`dsh exited.\n${stderr}`)
      return check()
    })
  }

  /** Calls a method of dsh's API, or of a plugin's channel, and returns its value. */
  async call(method: string, payload: object = {}, channel = '/api'): Promise<Json> {
    const { result } = await this.#post(`${channel}/${method}`, {
      type: 'client-request',
      rpcId: randomUUID(),
      method,
      payload,
    })
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
    return result.value
  }

  async respond({ rpcId }: Frame, value: object): Promise<void> {
    await this.#post('/api/respond', { type: 'client-response', rpcId, result: { ok: true, value } })
  }

  /** What the model picker shows: `{groups, failures}`. */
  models(): Promise<Json> {
    return this.call('llm.models')
  }

  /** Waits until an edit of the settings has given this server a route. It starts no agent. */
  async untilRoute(server: string): Promise<void> {
    await this.until(`the route of ${server}`, async () => {
      const { providers } = await this.call('llm.providers')
      return providers.some(({ provider }: Json) => provider === `acp-${server}`)
    })
  }

  async createChat({ cwd = this.#dsh.workspace, agentPreset, permission, server }: ChatOptions = {}): Promise<Chat> {
    const { workspace } = await this.call('workspace.create', { path: cwd })
    const { sessionId } = await this.call('session.create', { workspaceId: workspace.workspaceId, agentPreset })
    const chat = new Chat(this, sessionId)
    if (permission) await chat.setPermission(permission)
    if (server) await chat.selectModel({ provider: `acp-${server}`, model: 'default' })
    return chat
  }

  async #post(path: string, body: object): Promise<Json> {
    const headers = { 'content-type': 'application/json' }
    const response = await fetch(new URL(path, this.url), { method: 'POST', headers, body: JSON.stringify(body) })
    if (!response.ok) throw new Error(`${path} gave HTTP ${response.status}: ${await response.text()}`)
    return response.json()
  }
}
