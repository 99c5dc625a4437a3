import { isDeepStrictEqual } from 'node:util'
import { Service, type Context } from '@deepseek-ai/cordis'
import type { Json } from '../../support/transcript.ts'
import { scopeTo, within } from './scope.ts'
import { message, Session } from './session.ts'

const SECTIONS = [
  { name: 'deployment:persona', text: 'You are a coding agent.' },
  { name: 'tool:bash', text: 'Use the bash tool for commands.' },
]

/** Follows packages/core/agent/src/index.ts of dsh 0.1.7-rc.2. */
export class Agents extends Service {
  readonly live = new Map<string, Agent>()

  constructor(ctx: Context) {
    super(ctx, 'agents')
  }

  get(id: string): Agent | undefined {
    return this.live.get(id)
  }
}

/** Follows packages/core/agent-loop/src/agent.ts of dsh 0.1.7-rc.2, for one message at a time and no cancelling. */
export class Agent {
  readonly ctx: Json
  readonly session: Session
  selection: { provider: string; model: string; reasoningEffort?: string }
  status = 'idle'
  /** The names of the tools that each step's model was told about. */
  readonly toolLists: string[][] = []

  constructor(ctx: Context, cwd: string, selection: Agent['selection']) {
    this.ctx = scopeTo(ctx, this)
    this.session = new Session(cwd, (event) => this.ctx.emit(within(this), 'session/event', this.session, event))
    this.selection = selection
  }

  async turn(text: string, source = 'user'): Promise<void> {
    this.status = 'running'
    this.session.append('turn/start', {})
    let input = [message('user', [{ type: 'text', text }], { kind: source })]
    let reason
    for (; !reason; input = []) {
      reason = await this.#step(input).catch((error: Error) => ({ kind: 'error', error: { message: error.message } }))
      this.session.append('step/end', {})
    }
    this.session.append('turn/end', { reason })
    this.status = 'idle'
  }

  protected systemMessage(sections: typeof SECTIONS): Json {
    const text = sections.map((section) => section.text).join('\n\n')
    return message('system', [{ type: 'text', text }], { kind: 'system-prompt' })
  }

  protected route(signal: AbortSignal, selection = this.selection): Promise<Agent['selection']> {
    return this.#waterfall('agent/request', [{ agent: this, signal }], selection)
  }

  /** Gives the reason for which the turn ends, if it does. */
  async #step(input: Json[]): Promise<object | undefined> {
    const { session } = this
    const { signal } = new AbortController()
    const tools = this.ctx.get('tools')
    const declared = tools.visible(this)
    const assembly = { sections: SECTIONS, variables: {} }
    const { sections } = await this.#waterfall('system-prompt/assemble', [assembly, { agent: this }], assembly)
    const { messages } = await this.#waterfall('agent/pre-step', [{ messages: input }], { messages: input })
    const config = await this.route(signal)
    if (this.toolLists.length === 0) session.append('system/message', { message: this.systemMessage(sections) })
    for (const each of messages) session.append('user/message', each)
    this.#noteTools(declared.map(({ name }: Json) => name))

    const request = { ...config, messages: session.deriveMessages(), sessionId: session.id, signal }
    const { content, reason } = await this.ctx.get('llm').complete(request)
    if (reason.failure) return { kind: 'error', error: reason.failure }
    session.append('assistant/message', { message: message('assistant', content, { kind: 'model', ...config }) })
    const calls = content.filter(({ type }: Json) => type === 'tool-call')
    for (const { id: callId, name, arguments: json } of calls) {
      session.append('tool/call', { callId, name, arguments: json })
      const result = await tools.run({ callId, name, arguments: JSON.parse(json), agent: this, signal }, declared)
      const fields = { toolCallId: callId, isError: result.isError }
      const answer = message('tool', result.content, { kind: 'tool', callId }, fields)
      session.append('tool/result', { message: answer, meta: result.meta })
    }
    return calls.length === 0 ? { kind: 'completed' } : undefined
  }

  #noteTools(names: string[]): void {
    const before = this.toolLists.at(-1) ?? names
    const added = names
      .filter((name) => !before.includes(name))
      .map((toolName) => ({ type: 'tool-addition', toolName }))
    const change = message('developer', added, { kind: 'tool-registry' })
    if (added.length > 0) this.session.append('developer/message', { message: change })
    this.toolLists.push(names)
  }

  #waterfall(event: string, args: object[], fallback: object): Promise<Json> {
    return this.ctx.waterfall(within(this), event, ...args, async () => fallback)
  }
}

/**
 * Follows the same file of dsh 0.2.3-alpha.2 at commit 74cf97c, and packages/core/system-prompt/src/admission.ts at
 * commit 292efc0: the route is fixed before the step, a switch needs the target's capacity, and the system prompt
 * comes in sections.
 */
export class FixedRouteAgent extends Agent {
  readonly model = { current: () => this.selection }
  #lastUsed: string | undefined

  protected override systemMessage(sections: typeof SECTIONS): Json {
    const states = sections.map(({ name }, order) => ({ name, order, state: 'active', contentIndex: order }))
    const content = sections.map(({ text }) => ({ type: 'text', text }))
    return message('system', content, { kind: 'system-prompt', sections: states, reset: true })
  }

  protected override async route(signal: AbortSignal): Promise<Agent['selection']> {
    const fixed = this.model.current()
    const proposed = await super.route(signal, fixed)
    if (!isDeepStrictEqual(proposed, fixed)) throw new Error('the route is fixed')
    const isSwitch = this.#lastUsed !== undefined && this.#lastUsed !== fixed.provider
    const { adapter } = this.ctx.get('llm').routes.get(fixed.provider)
    const { model } = await adapter.prepareCall(fixed.provider, fixed.model)
    if (isSwitch && !model.context) throw new Error('MODEL_SWITCH_COMPACTION_FAILED')
    this.#lastUsed = fixed.provider
    return proposed
  }
}
