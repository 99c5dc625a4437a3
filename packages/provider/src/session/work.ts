import { randomUUID } from 'node:crypto'
import type { RequestPermissionRequest, RequestPermissionResponse } from '@agentclientprotocol/sdk'
import type { Failure, Text } from '@dsh-llm-acp/base'
import type { SessionHandlers, TerminalCommand } from '@dsh-llm-acp/connection'
import {
  createTranslator,
  type PermissionSubject,
  type PromptOutcome,
  type SessionMemory,
  type ToolResult,
  type Translator,
} from '@dsh-llm-acp/translate'
import { forPolicy, limitOf, policyOf, type Conversation, type Policy } from '../conversation.ts'
import { BRIDGE_NAME, byBridgedName, errorResult, type HostToolRequest, type HostToolResult } from '../host-tools.ts'
import { answerElicitation } from '../permissions/answer-elicitation.ts'
import { answerPermission } from '../permissions/answer-permission.ts'
import { answerVendorRequest, type VendorContext } from '../permissions/answer-vendor-request.ts'
import { allows } from '../permissions/choose-option.ts'
import type { Grants } from '../permissions/grants.ts'
import { texts } from '../permissions/texts.ts'
import type { ServerContext } from '../server/server-context.ts'
import type { TurnEvent, TurnOutput } from '../turn/turn-types.ts'
import { ApprovedCommands, requestToRun } from './approved-commands.ts'
import { judgeChange } from './judge-change.ts'
import { maskEvents, type MaskedEvents } from './mask-events.ts'
import type { OpenSession } from './open-session.ts'
import type { SessionConfigurer } from './session-configurer.ts'

/** The turn that shows some work. */
export interface WorkSink {
  /** Aborts when the turn is cancelled or has failed. */
  readonly signal: AbortSignal
  readonly hasText: boolean
  emit(event: TurnOutput): void
  /** Cancels the turn, which then ends with this failure. */
  fail(failure: Failure): void
}

export interface WorkContext {
  server: ServerContext
  open: OpenSession
  configurer: SessionConfigurer
  memory: SessionMemory
  /** What the dialect keeps between a session's vendor requests. */
  vendorMemory: Map<string, unknown>
  grants: Grants
  conversation(): Conversation | undefined
  /** The policy that the agent has been put under. */
  policy(): Policy
  /** Begins a turn if the conversation has none. */
  sink(): WorkSink
  /** Gives the conversation's listener an event that belongs to no turn. */
  tell(event: TurnEvent): void
}

interface Decision {
  response: RequestPermissionResponse
  allowed: boolean
  subject: PermissionSubject
}

export type WorkEnd = ReturnType<Translator['end']> & {
  /** The agent's last notice, if it sent notices and nothing else. */
  onlyNotice?: Text
}

/**
 * How long a cancelled turn's call of the host is left for the agent to withdraw. An answer that crosses the
 * withdrawal makes some agents drop the bridge for good.
 */
const WITHDRAWAL_MS = 1000

/**
 * One stretch in which an agent session runs, for a prompt or by itself. Its updates become events, and its requests
 * are answered by the conversation's policy.
 */
export class Work {
  readonly translator: Translator
  /** Whether a prompt has begun or joined it. */
  isPrompted = false
  /** Whether any turn has been told of it. */
  isShown = false
  /** It is cancelled once the agent has taken the approval of its plan, so that the next turn can go on in another process. */
  isCutShort = false
  /** Drops the agent's words, for a prompt that needs no answer. */
  isMuted = false
  /** Called at the first call of a tool, which proves that a prompt arrived. */
  onFirstCall: (() => void) | undefined
  readonly #context: WorkContext
  readonly #events: MaskedEvents
  readonly #hostCalls = new Set<(result: HostToolResult) => void>()
  readonly #approved = new ApprovedCommands()
  readonly #began: { policy: Policy; at: number }
  #hasToldOfSandbox = false
  #openRequests = 0
  #calledHost = false
  /** `null` once there has been anything but notices. */
  #onlyNotice: Text | null | undefined
  /** Set while a prompt that joined work under way has had nothing shown for it. */
  #awaitsOwnOutput = false

  constructor(context: WorkContext) {
    const { server, open, memory } = context
    const { client, dialect } = open.lease.process
    const { emitReasoning, emitToolCalls, emitProgress } = server.environment.settings
    const conversation = context.conversation()
    const tools = open.hostTools && [...byBridgedName(conversation?.tools ?? []).keys()]
    this.#context = context
    this.#began = { policy: context.policy(), at: Date.now() }
    this.#events = maskEvents(client, (event) => this.#emit(event))
    this.translator = createTranslator({
      dialect,
      name: server.settings.name,
      emit: this.#events.emit,
      memory,
      cards: conversation !== undefined,
      emitReasoning,
      emitToolCalls,
      emitProgress,
      subagentNotes: forPolicy(server.settings.subagentMap, context.policy()) !== 'silent',
      bridge: tools && { server: BRIDGE_NAME, tools },
      mask: (text) => client.mask(text),
      maskStream: () => client.maskStream(),
      onUnapprovedChange: (change) => this.#checkChange(change),
      onWarning: (message) => client.note(message),
    })
  }

  readonly permission: SessionHandlers['onPermission'] = async (request, signal) => {
    const { response, allowed, subject } = await this.#decide(request, signal, this.translator)
    if (allowed) this.#approved.add(subject, this.#context.open.bound.cwd)
    return response
  }

  /** A command for the client's terminal that the agent has not asked about is put to the policy as if it had. */
  async allowCommand(command: TerminalCommand, signal: AbortSignal): Promise<boolean> {
    const { server, open } = this.#context
    const { client, dialect, confinement } = open.lease.process
    const conversation = this.#context.conversation()
    const limit = limitOf(policyOf(conversation))
    // In the agent's own sandbox it can do nothing that the agent could not do itself.
    const isFree = conversation && (limit === 'danger-full-access' || limit === confinement.sandbox?.limit)
    if (this.#approved.take(command) || isFree) return true
    // An agent may report its call only once it has the terminal, and that call must be the one card.
    const translator = command.toolCallId
      ? this.translator
      : createTranslator({ dialect, name: server.settings.name, cards: false, emit() {}, mask: client.mask })
    return (await this.#decide(requestToRun(open.session.id, command), signal, translator)).allowed
  }

  /** `undefined` if the dialect does not know the method. */
  vendorRequest(method: string, params: unknown, signal: AbortSignal): Promise<unknown> | undefined {
    const { open, vendorMemory } = this.#context
    const request = open.dialect.readRequest?.(method, params, vendorMemory)
    if (!request) return undefined
    if (!('response' in request)) return this.#awaitingUser(() => answerVendorRequest(request, this.#asking(signal)))
    if (request.update) this.translator.update(request.update)
    return Promise.resolve(request.response)
  }

  /** A vendor's request may also come as a notification, which can carry news but gets no answer. */
  extension(message: { method: string; params: unknown; isRequest: boolean }): void {
    const { open, vendorMemory } = this.#context
    const known = open.dialect.readRequest?.(message.method, message.params, vendorMemory)
    if (known && 'update' in known && known.update) this.translator.update(known.update)
    else this.translator.extension(message)
  }

  readonly elicitation: NonNullable<SessionHandlers['onElicitation']> = (request, signal) =>
    this.#awaitingUser(() => {
      const { client } = this.#context.open.lease.process
      return answerElicitation(request, this.#context.conversation(), signal, (text) => client.mask(text))
    })

  readonly callHost = (request: HostToolRequest): Promise<HostToolResult> => {
    const { signal } = this.#sink()
    if (signal.aborted) return Promise.resolve(errorResult('The turn was cancelled.'))
    this.#calledHost = true
    this.#events.flush()
    return new Promise((resolve) => {
      const respond = (result: HostToolResult): void => {
        this.#hostCalls.delete(respond)
        if (signal.aborted) setTimeout(resolve, WITHDRAWAL_MS, result).unref()
        else resolve(result)
      }
      this.#hostCalls.add(respond)
      this.#emit({ type: 'host-call', call: { ...request, id: `acp_${randomUUID().replaceAll('-', '')}`, respond } })
    })
  }

  /** A prompt begins this work, or joins it. */
  takePrompt(options: Pick<Work, 'isMuted' | 'onFirstCall'>): void {
    this.#awaitsOwnOutput = this.isShown
    Object.assign(this, options, { isPrompted: true, isShown: true })
  }

  /** Stops the turn that shows it, beginning one if need be. */
  fail(failure: Failure): void {
    this.#sink().fail(failure)
  }

  /** A call is not in the background while the user is deciding on something. */
  release(callId: string): void {
    if (this.#openRequests === 0) this.translator.release(callId)
  }

  /** Closes every card at once. */
  async end(outcome: PromptOutcome): Promise<WorkEnd> {
    const translated = this.translator.end(outcome)
    this.#events.flush()
    const end = { ...translated, onlyNotice: this.#onlyNotice ?? undefined }
    for (const respond of this.#hostCalls) respond(errorResult('The turn has ended.'))
    if (this.#awaitsOwnOutput) return { ...end, empty: true, calledTools: false }
    return this.#calledHost ? { ...end, empty: false, calledTools: true } : end
  }

  #decide(request: RequestPermissionRequest, signal: AbortSignal, translator: Translator): Promise<Decision> {
    return this.#awaitingUser(async () => {
      const { server, open, configurer, grants } = this.#context
      const subject = translator.permission(request)
      // Not every agent reports the mode that it switches to.
      if (subject.kind === 'switch_mode') configurer.distrust()
      if (subject.bridged !== undefined) await open.hostTools?.expect(subject.bridged)
      const response = await answerPermission(request, {
        ...this.#asking(signal),
        subject,
        dialect: open.dialect,
        server: server.settings,
        grants,
        notify: (text) => this.#events.emit({ type: 'notice', severity: 'warning', text }),
      })
      const { outcome } = response
      const allowed = request.options.some(
        (option) => 'optionId' in outcome && option.optionId === outcome.optionId && allows(option),
      )
      return { response, allowed, subject }
    })
  }

  #asking(signal: AbortSignal): VendorContext {
    const { client, confinement } = this.#context.open.lease.process
    const endTurn = (): void => void (this.isCutShort = true)
    return { conversation: this.#context.conversation(), signal, confinement, mask: client.mask, endTurn }
  }

  #sink(): WorkSink {
    this.isShown = true
    return this.#context.sink()
  }

  #emit(event: TurnOutput): void {
    if (event.type !== 'usage') this.#awaitsOwnOutput = false
    if (event.type !== 'usage' && this.#onlyNotice !== null)
      this.#onlyNotice = event.type === 'notice' ? event.text : null
    if (this.isMuted && (event.type === 'text' || event.type === 'reasoning')) return
    // Figures alone are no reason to begin a turn.
    if (event.type === 'usage' && !this.isShown) return
    if (event.type === 'tool-call' || event.type === 'host-call') {
      this.onFirstCall?.()
      this.onFirstCall = undefined
    }
    this.#sink().emit(event)
    if (event.type === 'tool-result') this.#explainRefusal(event.result)
    if (this.isCutShort && ['tool-result', 'text', 'reasoning'].includes(event.type))
      void this.#context.open.session.cancel()
  }

  #explainRefusal({ outcome, text }: ToolResult): void {
    const { server, open } = this.#context
    const { sandbox } = open.lease.process.confinement
    if (this.#hasToldOfSandbox || outcome === 'succeeded' || !sandbox?.refusedIn(text)) return
    this.#hasToldOfSandbox = true
    const params = { name: server.settings.name, preset: sandbox.limit, waysOn: texts.waysPastSandbox() }
    this.#emit({ type: 'notice', severity: 'info', text: texts.sandboxMayHaveBlocked(params) })
  }

  #checkChange(change: { title: string; paths: readonly string[] }): void {
    const failure = judgeChange(change, this.#context, this.#began)
    if (failure) this.fail(failure)
  }

  async #awaitingUser<T>(answer: () => Promise<T>): Promise<T> {
    this.#sink()
    this.#openRequests++
    try {
      return await answer()
    } finally {
      this.#openRequests--
    }
  }
}
