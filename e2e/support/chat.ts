import { expect } from 'vitest'
import { OpenTurn, type Answers } from './open-turn.ts'
import { transcriptOf, type Json, type Transcript } from './transcript.ts'
import type { Web } from './web.ts'

/** Text, or dsh's prompt parts such as `{type: 'image', mediaType, data}`. */
export type Content = string | object[]

/** One conversation. */
export class Chat {
  readonly id: string
  readonly #web: Web

  constructor(web: Web, id: string) {
    this.#web = web
    this.id = id
  }

  /** Runs one turn to its end. */
  async run(content: Content, answers?: Answers): Promise<Transcript> {
    return (await this.send(content)).finish(answers)
  }

  /** Starts a turn. */
  async send(content: Content): Promise<OpenTurn> {
    const turn = new OpenTurn(this.#web, this.id)
    await this.#prompt('queue', content)
    return turn
  }

  steer(content: Content): Promise<void> {
    return this.#prompt('steer', content)
  }

  cancel(): Promise<void> {
    return this.call('session.cancel')
  }

  /** Runs a slash command and returns its `{kind, text}`. */
  async command(line: string): Promise<Json> {
    const execution = await this.#web.call('commands/execute', { args: { agentId: this.id, line, images: [] } })
    expect(execution, `the command ${line}`).toBeDefined()
    return execution.result
  }

  async setPermission(preset: string): Promise<void> {
    expect(await this.command(`/permission ${preset}`)).toMatchObject({ kind: 'success' })
  }

  selectModel(selection: { provider: string; model: string; reasoningEffort?: string }): Promise<void> {
    return this.call('session.selectModel', selection)
  }

  async fork(): Promise<Chat> {
    return new Chat(this.#web, (await this.call('session.fork')).sessionId)
  }

  async isRunning(): Promise<boolean> {
    const { items } = await this.#web.call('session.list')
    return items.find(({ sessionId }: Json) => sessionId === this.id).running
  }

  /** The conversation as the page loads it. */
  async history(): Promise<Transcript> {
    const { events } = await this.call('session.history', { maxMessages: 10_000 })
    return transcriptOf(events.map(({ event, view }: Json) => ({ ...event, view })))
  }

  /** Calls a method of dsh's API for this conversation. */
  call(method: string, payload: object = {}): Promise<Json> {
    return this.#web.call(method, { sessionId: this.id, ...payload })
  }

  #prompt(mode: string, content: Content): Promise<void> {
    return this.call('session.prompt', {
      mode,
      content: typeof content === 'string' ? [{ type: 'text', text: content }] : content,
    })
  }
}
