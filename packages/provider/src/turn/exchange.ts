import type { ContentBlock } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/connection'
import type { Dialect } from '@dsh-llm-acp/dialects'
import type { Message } from '@dsh-llm-acp/prompt'
import type { Usage } from '@dsh-llm-acp/translate'
import { abortable } from '../abortable.ts'
import { policyOf } from '../conversation.ts'
import type { Binding, BindingFile } from '../storage/binding.ts'
import { toFailure } from '../to-failure.ts'
import { composePrompt } from './compose-prompt.ts'
import type { PreparedTurn } from './prepare-turn.ts'
import { PromptRun, type PromptContext, type PromptEnd } from './prompt-run.ts'

interface ExchangeOptions extends Omit<PromptContext, 'open'> {
  prepared: PreparedTurn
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
  run: PromptRun | undefined
  /** No further prompt will be sent. */
  isClosed = false
  readonly #options: ExchangeOptions
  #sent: string[]
  /** Whether the session is known to hold what it was sent. A new one that dies in its first prompt may not. */
  #established: boolean
  #usage: Usage | undefined
  #steering: Promise<void> = Promise.resolve()

  constructor(options: ExchangeOptions) {
    this.#options = options
    this.#sent = options.binding.sent
    this.#established = options.prepared.continued
  }

  async complete(): Promise<PromptEnd> {
    const { runtime, conversation, prepared, queue, steering, signal } = this.#options
    const { open } = prepared
    try {
      let end = await this.#prompt(prepared)
      while (end.finish.kind === 'stop') {
        // A host that reads in steps hands over steering only when it comes back for more.
        await abortable(queue.starved(), signal)
        await abortable(this.#steering, signal)
        if (steering.length === 0) break
        const messages = steering.splice(0)
        const { content, command } = await composePrompt(runtime, open, { request: messages })
        await abortable(open.configurer.setMode(policyOf(conversation)), signal)
        const sent = [...this.#sent, ...(command === undefined ? messages.map(({ id }) => id) : [command])]
        const next = await this.#prompt({ content, isCommand: command !== undefined, sent, system: open.bound.system })
        end = { ...next, delivery: 'unknown' }
      }
      return { ...end, usage: this.#usage }
    } finally {
      this.isClosed = true
      // A session whose cancel went unanswered still has a prompt open, so it must never be restored.
      if (!open.session.usable && open.connection.alive) {
        this.#established = false
        await this.#save().catch(() => {})
      }
      if (conversation && this.#established) runtime.park(conversation.id, open)
      else void open.close({ forget: !conversation })
    }
  }

  /** Offers waiting steering to the running prompt, if the agent has a way to take it. */
  steer(): void {
    const { runtime, fail } = this.#options
    this.#steering = this.#steering
      .then(() => this.#steer())
      .catch((error: unknown) => fail(toFailure(error, runtime.server.name)))
  }

  async #steer(): Promise<void> {
    const { runtime, prepared, steering, signal } = this.#options
    const extension = runtime.dialect.steering
    const { run } = this
    if (!extension || !run || steering.length === 0) return
    const messages = [...steering]
    const { content, command } = await composePrompt(runtime, prepared.open, { request: messages })
    if (command !== undefined || signal.aborted) return
    const before = this.#sent
    this.#sent = [...before, ...messages.map(({ id }) => id)]
    await this.#save()
    const taken = this.run === run && !signal.aborted && (await this.#offer(extension, content))
    if (taken) return void steering.splice(0, messages.length)
    this.#sent = before
    if (!signal.aborted) await this.#save()
  }

  async #offer(extension: NonNullable<Dialect['steering']>, content: ContentBlock[]): Promise<boolean> {
    const { session, connection } = this.#options.prepared.open
    const { method, params } = extension.request(session.id, content)
    try {
      return extension.accepted(await connection.request(method, params))
    } catch (error) {
      // Only the agent's own refusal shows that it did not take the input.
      if (AcpError.is(error) && error.code === 'AGENT_ERROR') return false
      throw error
    }
  }

  async #prompt(prompt: Pick<PreparedTurn, 'content' | 'isCommand' | 'sent' | 'system'>): Promise<PromptEnd> {
    const { open } = this.#options.prepared
    const before = { sent: this.#sent, bound: open.bound }
    const takeBack = async (): Promise<void> => {
      this.#sent = before.sent
      open.bound = before.bound
      const { binding, file } = this.#options
      await (this.#established ? this.#save() : file.write(binding)).catch(() => {})
    }
    this.#sent = prompt.sent
    open.bound = { ...open.bound, system: prompt.system }
    await this.#save()
    if (this.#options.signal.aborted) await takeBack()
    this.#options.signal.throwIfAborted()

    const run = (this.run = new PromptRun({ ...this.#options, open }))
    const ending = run.run(prompt.content, prompt.isCommand)
    this.steer()
    const end = await ending
    this.run = undefined
    if (prompt.isCommand) open.configurer.distrust()
    if (end.usage)
      this.#usage = { ...end.usage, outputTokens: end.usage.outputTokens + (this.#usage?.outputTokens ?? 0) }
    if (end.delivery === 'undelivered') await takeBack()
    if (end.delivery === 'answered' && !this.#established) {
      this.#established = true
      await this.#save().catch(() => {})
    }
    return end
  }

  #save(): Promise<void> {
    const { file, prepared } = this.#options
    return file.write({ sent: this.#sent, session: this.#established ? prepared.open.bound : undefined })
  }
}
