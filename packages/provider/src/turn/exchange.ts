import { isDeepStrictEqual } from 'node:util'
import type { ContentBlock } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/connection'
import type { Dialect } from '@dsh-llm-acp/dialects'
import type { Message } from '@dsh-llm-acp/prompt'
import type { Usage } from '@dsh-llm-acp/translate'
import { abortable } from '../abortable.ts'
import { policyOf, type Policy } from '../conversation.ts'
import type { Binding, BindingFile } from '../storage/binding.ts'
import { toFailure } from '../to-failure.ts'
import { composePrompt } from './compose-prompt.ts'
import { lonePrompt, type PreparedTurn, type Prompt } from './prepare-turn.ts'
import { RunningPrompt, type PromptContext, type PromptEnd } from './running-prompt.ts'

interface ExchangeOptions extends Omit<PromptContext, 'open'>, PreparedTurn {
  binding: Binding
  file: BindingFile
  /** Steering not yet sent. The turn adds to it, and the exchange takes from it. */
  steering: Message[]
}

/**
 * The prompts of one turn on one agent session: the request, then any steering that the running prompt did not take.
 * Messages are recorded as sent before they are, and taken back only if the agent is known not to have had them.
 */
export class Exchange {
  run: RunningPrompt | undefined
  /** No further prompt will be sent. */
  isClosed = false
  readonly #options: ExchangeOptions
  #sent: string[]
  /** Whether the session is known to hold the conversation so far, and so may be restored. */
  #isWhole: boolean
  #usage: Usage | undefined
  #offers: Promise<void> = Promise.resolve()

  constructor(options: ExchangeOptions) {
    this.#options = options
    this.#sent = options.binding.sent
    this.#isWhole = options.continued
  }

  async complete(): Promise<PromptEnd> {
    const { runtime, conversation, open, prompt, queue, steering, signal } = this.#options
    try {
      let end = await this.#send(prompt)
      while (end.finish.kind === 'stop' || end.finish.kind === 'max-tokens') {
        // A host that reads in steps hands over steering only when it comes back for more.
        await abortable(queue.starved(), signal)
        if (steering.length === 0) break
        const messages = steering.splice(0)
        const { content, command } = await composePrompt(runtime, open, { request: messages })
        const sent = [...this.#sent, ...(command === undefined ? messages.map(({ id }) => id) : [command])]
        // Whatever becomes of this prompt, the turn's first was delivered.
        end = { ...(await this.#send(lonePrompt(content, command !== undefined, sent, open))), delivery: 'answered' }
      }
      return { ...end, usage: this.#usage }
    } finally {
      this.isClosed = true
      // A session whose cancel went unanswered still has a prompt open, so it must never be restored.
      const isAbandoned = !open.session.usable && open.connection.alive
      if (isAbandoned || (signal.aborted && runtime.dialect.forgetsCancelledPrompt)) {
        this.#isWhole = false
        await this.#save().catch(() => {})
      }
      if (conversation && this.#isWhole) runtime.park(conversation.id, open)
      else void open.close({ forget: !conversation })
    }
  }

  /** Offers waiting steering to the running prompt, if the agent has a way to take it. */
  steer(): void {
    const { runtime, fail } = this.#options
    const { run } = this
    const extension = runtime.dialect.steering
    if (!run || !extension) return
    this.#offers = this.#offers
      .then(() => this.#offerSteering(run, extension))
      .catch((error: unknown) => fail(toFailure(error, runtime.server.name)))
  }

  async #send(prompt: Prompt): Promise<PromptEnd> {
    const { runtime, open } = this.#options
    const before = { sent: this.#sent, bound: open.bound, isWhole: this.#isWhole }
    this.#sent = prompt.sent
    this.#isWhole &&= !prompt.hasBackground
    open.bound = { ...open.bound, system: prompt.system }

    const end = await this.#getReady().then(
      (policy) => this.#runPrompt(prompt, policy),
      (error: unknown): PromptEnd => {
        const failure = toFailure(error, runtime.server.name)
        return { finish: { kind: 'error', failure }, usage: undefined, delivery: 'undelivered' }
      },
    )

    if (end.delivery === 'undelivered') {
      this.#sent = before.sent
      this.#isWhole = before.isWhole
      open.bound = before.bound
      await this.#save().catch(() => {})
    } else if (end.delivery === 'answered' && !this.#isWhole) {
      this.#isWhole = true
      await this.#save().catch(() => {})
    }
    return end
  }

  /** Records the prompt, and returns the policy that the agent is now held to. */
  async #getReady(): Promise<Policy> {
    const { open, conversation, signal } = this.#options
    await this.#save()
    for (;;) {
      const policy = policyOf(conversation)
      await abortable(open.configurer.setMode(policy), signal)
      if (isDeepStrictEqual(policy, policyOf(conversation))) return policy
    }
  }

  async #runPrompt({ content, isCommand }: Prompt, policy: Policy): Promise<PromptEnd> {
    this.run = new RunningPrompt(this.#options, policy)
    const ending = this.run.run(content, isCommand)
    this.steer()
    const end = await ending
    this.run = undefined
    await this.#offers
    if (isCommand) this.#options.open.configurer.distrust()
    if (end.usage) {
      this.#usage = { ...end.usage, outputTokens: end.usage.outputTokens + (this.#usage?.outputTokens ?? 0) }
    }
    return end
  }

  async #offerSteering(run: RunningPrompt, extension: NonNullable<Dialect['steering']>): Promise<void> {
    const { runtime, open, steering, signal } = this.#options
    const isRunning = (): boolean => this.run === run && !signal.aborted
    const messages = [...steering]
    if (messages.length === 0 || !isRunning()) return
    const { content, command } = await composePrompt(runtime, open, { request: messages })
    if (command !== undefined) return
    const before = this.#sent
    this.#sent = [...before, ...messages.map(({ id }) => id)]
    await this.#save()
    if (isRunning() && (await this.#isTaken(extension, content))) return void steering.splice(0, messages.length)
    this.#sent = before
    await this.#save()
  }

  async #isTaken(extension: NonNullable<Dialect['steering']>, content: ContentBlock[]): Promise<boolean> {
    const { open, signal } = this.#options
    const { method, params } = extension.request(open.session.id, content)
    try {
      return extension.accepted(await abortable(open.connection.request(method, params), signal))
    } catch (error) {
      // Only the agent's own refusal shows that it did not take the input.
      if (AcpError.is(error) && error.code === 'AGENT_ERROR') return false
      throw error
    }
  }

  #save(): Promise<void> {
    const { file, open } = this.#options
    return file.write({ sent: this.#sent, session: this.#isWhole ? open.bound : undefined })
  }
}
