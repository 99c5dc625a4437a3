import type { AgentRequestMethod, AgentRequestParamsByMethod as Params } from '@agentclientprotocol/sdk/unstable'
import type { ContentBlock, PromptResponse } from '@agentclientprotocol/sdk'
import type { QuotaMeter } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import type { SessionList } from '../session-types.ts'
import { isRecord } from '../transport/parse-message.ts'
import { seconds, within } from '../wait.ts'
import { readConfig, type StatedConfig } from './read-config.ts'
import { readQuota, readSessionList, readSignedIn } from './read-status.ts'
import type { Delivery, Rpc } from './rpc.ts'
import { texts } from './texts.ts'

export type SessionParams = Params['session/new']

/**
 * The agent's side of ACP. Parameters have the SDK's types; responses are read leniently, since the SDK does not check
 * them. A request is bounded by `sessionTimeoutMs` unless its comment says otherwise.
 */
export class RemoteAgent {
  readonly #context: Context
  readonly #rpc: Rpc

  constructor(context: Context, rpc: Rpc) {
    this.#context = context
    this.#rpc = rpc
  }

  /** Not bounded. */
  initialize(params: Params['initialize']): Promise<unknown> {
    return this.#request('initialize', params)
  }

  /** Not bounded. */
  async authenticate(methodId: string, meta?: Record<string, unknown>): Promise<void> {
    await this.#request('authenticate', { methodId, _meta: meta })
  }

  async logout(): Promise<void> {
    await this.#call('logout', {})
  }

  async isSignedIn(): Promise<boolean | undefined> {
    return readSignedIn(await this.#call('auth/status', {}))
  }

  async quota(): Promise<QuotaMeter[]> {
    return readQuota(await this.#call('quota/status', {}))
  }

  /** Not bounded, since a session that comes late must still be closed. `boundNewSession` bounds the wait. */
  async newSession(params: SessionParams): Promise<{ id: string | undefined; config: StatedConfig }> {
    const response = await this.#request('session/new', params)
    const id = isRecord(response) && typeof response.sessionId === 'string' ? response.sessionId : undefined
    return { id, config: readConfig(response) }
  }

  boundNewSession<T>(opening: Promise<T>): Promise<T> {
    return this.#bounded('session/new', opening)
  }

  async restoreSession(way: 'resume' | 'load', sessionId: string, params: SessionParams): Promise<StatedConfig> {
    return readConfig(await this.#call(`session/${way}`, { ...params, sessionId }))
  }

  async endSession(way: 'close' | 'delete', sessionId: string): Promise<void> {
    await this.#call(`session/${way}`, { sessionId })
  }

  async listSessions(params: Params['session/list']): Promise<SessionList> {
    return readSessionList(await this.#call('session/list', params))
  }

  async previewOptions(cwd: string): Promise<StatedConfig> {
    return readConfig(await this.#call('session/options', { cwd }))
  }

  async setOption(sessionId: string, configId: string, value: string | boolean): Promise<StatedConfig> {
    const typed = typeof value === 'boolean' ? ({ type: 'boolean', value } as const) : { value }
    return readConfig(await this.#call('session/set_config_option', { sessionId, configId, ...typed }))
  }

  /** The requests that came before config options. The SDK no longer knows the one for models. */
  async setLegacy(selector: 'model' | 'mode', sessionId: string, id: string): Promise<StatedConfig> {
    return readConfig(
      await (selector === 'mode'
        ? this.#call('session/set_mode', { sessionId, modeId: id })
        : this.vendorRequest('session/set_model', { sessionId, modelId: id })),
    )
  }

  /** Not bounded. */
  async prompt(sessionId: string, content: readonly ContentBlock[], delivery: Delivery): Promise<PromptResponse> {
    const response = await this.#request('session/prompt', { sessionId, prompt: [...content] }, delivery)
    if (isRecord(response) && typeof response.stopReason === 'string') return response as PromptResponse
    throw this.#context.error('PROTOCOL_ERROR', texts.noStopReason({ name: this.#context.name }))
  }

  cancel(sessionId: string): void {
    this.#rpc.notify('session/cancel', { sessionId })
  }

  vendorRequest(method: string, params: object): Promise<unknown> {
    return this.#bounded(method, this.#rpc.request(method, params))
  }

  #request<Method extends AgentRequestMethod>(
    method: Method,
    params: Params[Method],
    delivery?: Delivery,
  ): Promise<unknown> {
    return this.#rpc.request(method, params, delivery)
  }

  #call<Method extends AgentRequestMethod>(method: Method, params: Params[Method]): Promise<unknown> {
    return this.#bounded(method, this.#request(method, params))
  }

  #bounded<T>(method: string, answer: Promise<T>): Promise<T> {
    const { name, error, timeouts } = this.#context
    return within(timeouts.sessionTimeoutMs, answer, () => {
      throw error('SESSION_TIMEOUT', texts.requestTimeout({ name, method, limit: seconds(timeouts.sessionTimeoutMs) }))
    })
  }
}
