import { randomUUID } from 'node:crypto'
import type { ContentBlock, PromptResponse } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/connection'
import { createTranslator, type Failure, type Finish, type Translator, type Usage } from '@dsh-llm-acp/translate'
import { forPolicy, policyOf, type Conversation, type Policy } from '../conversation.ts'
import { BRIDGE_NAME, bridgedName, errorResult, type HostToolRequest, type HostToolResult } from '../host-tools.ts'
import { answerElicitation } from '../permissions/answer-elicitation.ts'
import { answerPermission } from '../permissions/answer-permission.ts'
import { beyondReach } from '../permissions/modes.ts'
import { touchesWorkspace } from '../permissions/workspace-paths.ts'
import type { AgentRuntime } from '../server/agent-runtime.ts'
import type { OpenSession } from '../server/open-session.ts'
import { toFailure } from '../to-failure.ts'
import type { EventQueue } from './event-queue.ts'
import { maskEvents, type MaskedEvents } from './mask-events.ts'

export interface PromptContext {
  runtime: AgentRuntime
  open: OpenSession
  conversation: Conversation | undefined
  queue: EventQueue
  signal: AbortSignal
  /** Cancels the turn, which then ends with this failure. */
  fail(failure: Failure): void
}

export interface PromptEnd {
  finish: Finish
  usage: Usage | undefined
  /** `unknown`: after a failure or a cancel the agent may have acted on the prompt, and may not remember it. */
  delivery: 'answered' | 'unknown' | 'undelivered'
}

/**
 * How long a cancelled turn's call of the host is left for the agent to withdraw. An answer that crosses the
 * withdrawal makes some agents drop the bridge for good.
 */
const WITHDRAWAL_MS = 1000

/** One `session/prompt`: its updates become events, and its requests are answered by the conversation's policy. */
export class RunningPrompt {
  readonly #context: PromptContext
  readonly #events: MaskedEvents
  readonly #translator: Translator
  readonly #hostCalls = new Set<(result: HostToolResult) => void>()
  readonly #checks: Promise<void>[] = []
  #policy: Policy
  #openRequests = 0
  #calledHost = false
  #ended = false

  /** `policy` is the one that the agent's mode has been set for. */
  constructor(context: PromptContext, policy: Policy) {
    const { runtime, conversation, queue } = context
    const { emitReasoning, emitToolCalls, emitProgress } = runtime.environment.settings
    const tools = conversation?.tools?.map(({ name }) => bridgedName(name)) ?? []
    this.#context = context
    this.#policy = policy
    this.#events = maskEvents(runtime.client, (event) => {
      if (event.type !== 'tool-output' && event.type !== 'usage') queue.push(event)
    })
    this.#translator = createTranslator({
      dialect: runtime.dialect,
      name: runtime.server.name,
      emit: this.#events.emit,
      cards: conversation !== undefined,
      emitReasoning,
      emitToolCalls,
      emitProgress,
      subagentNotes: forPolicy(runtime.server.subagentMap, this.#policy) !== 'silent',
      bridge: tools.length > 0 && runtime.environment.bridge ? { server: BRIDGE_NAME, tools } : undefined,
      mask: (text) => runtime.client.mask(text),
      onUnapprovedChange: (change) => this.#checks.push(this.#checkChange(change)),
      onWarning: (message) => runtime.client.note(message),
    })
  }

  async run(content: readonly ContentBlock[], isCommand: boolean): Promise<PromptEnd> {
    const { runtime, open, conversation, signal } = this.#context
    const translator = this.#translator
    open.listener = { onHostCall: (call) => this.#callHost(call), onConfigChange: () => this.#holdMode() }
    let response: PromptResponse
    try {
      response = await open.session.prompt(content, {
        signal,
        onUpdate: (update) => translator.update(update),
        onExtension: (message) => translator.extension(message),
        onPermission: (request, cancelled) =>
          this.#awaitingUser(async () => {
            const subject = translator.permission(request)
            // Not every agent reports the mode that it switches to.
            if (subject.kind === 'switch_mode') open.configurer.distrust()
            if (subject.bridged !== undefined) await open.hostTools?.expect(subject.bridged)
            return answerPermission(request, { subject, conversation, dialect: runtime.dialect, signal: cancelled })
          }),
        onElicitation: (request, cancelled) =>
          this.#awaitingUser(() => answerElicitation(request, conversation, cancelled)),
      })
    } catch (error) {
      const { finish, usage } = translator.end({ failure: toFailure(error, runtime.server.name) })
      await this.#end()
      return { finish, usage, delivery: AcpError.is(error) && error.undelivered ? 'undelivered' : 'unknown' }
    }
    const { finish, usage, empty } = translator.end({ response, cancelledByHost: signal.aborted })
    await this.#end()
    const didNothing = empty && !this.#calledHost
    const isSilent = didNothing && response.stopReason === 'end_turn' && !signal.aborted && !isCommand
    // An agent keeps a cancelled prompt that it had begun to answer, unless it died of the cancel.
    const mayBeLost = signal.aborted && (didNothing || !open.session.usable)
    return { finish: isSilent ? this.#silence() : finish, usage, delivery: mayBeLost ? 'unknown' : 'answered' }
  }

  /** A call is not in the background while the user is deciding on it. */
  release(callId: string): void {
    if (this.#openRequests === 0) this.#translator.release(callId)
  }

  policyChanged(): void {
    const { runtime, open, conversation, fail } = this.#context
    const previous = this.#policy
    const policy = (this.#policy = policyOf(conversation))
    if (this.#ended) return
    const sources = { permissions: runtime.dialect.permissions, modeMap: runtime.server.modeMap }
    const stricter = beyondReach(policy, previous, sources)
    if (stricter) {
      return fail({
        code: 'PRESET_TIGHTENED',
        message: `The turn was stopped, because ${runtime.server.name} cannot change to ${stricter} while it works. Send a message to go on.`,
      })
    }
    open.configurer.setMode(policy).catch((error: unknown) => {
      if (!this.#ended) fail(toFailure(error, runtime.server.name))
    })
  }

  /** An agent can change its own mode, as when it leaves planning. */
  #holdMode(): void {
    if (!this.#context.open.configurer.keepsTo(this.#policy)) this.policyChanged()
  }

  /** An agent's own allow rules can beat its mode. */
  async #checkChange({ title, paths }: { title: string; paths: readonly string[] }): Promise<void> {
    const { runtime, open, fail } = this.#context
    if (this.#policy.preset !== 'read-only' || !(await touchesWorkspace(paths, open.bound.cwd))) return
    fail({
      code: 'UNAPPROVED_CHANGE',
      message:
        `The turn was stopped, because ${runtime.server.name} changed the workspace without approval under read-only ` +
        `(${title}). Check the change, and remove the allow rule from the agent's own settings or set modeMap.`,
    })
  }

  #callHost(request: HostToolRequest): Promise<HostToolResult> {
    const { queue, signal } = this.#context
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
      queue.push({ type: 'host-call', call: { ...request, id: `acp_${randomUUID().replaceAll('-', '')}`, respond } })
    })
  }

  async #awaitingUser<T>(answer: () => Promise<T>): Promise<T> {
    this.#openRequests++
    try {
      return await answer()
    } finally {
      this.#openRequests--
    }
  }

  async #end(): Promise<void> {
    this.#ended = true
    this.#events.flush()
    this.#context.open.listener = undefined
    for (const respond of this.#hostCalls) respond(errorResult('The turn has ended.'))
    await Promise.all(this.#checks)
  }

  #silence(): Finish {
    const { runtime, open } = this.#context
    const stderr = open.connection.stderrTail().trim()
    const message = `${runtime.server.name} ended its turn and returned nothing. Check its sign-in and model, then send a new message.`
    return {
      kind: 'error',
      failure: { code: 'EMPTY_ANSWER', message: stderr ? `${message} Its stderr ends: ${stderr}` : message },
    }
  }
}
