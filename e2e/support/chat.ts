import { expect } from 'vitest'
import { transcriptOf, type Json, type SessionEvent, type Transcript } from './transcript.ts'
import type { Frame, Web } from './web.ts'

/** Text, or dsh's prompt parts such as `{type: 'image', mediaType, data}`. */
export type Content = string | object[]

export interface Answers {
  /** Decides each approval. Without it, an approval fails the test. */
  approve?: boolean | ((approval: Frame['payload']) => boolean | Promise<boolean>)
  /** Answers each set of questions with `{id, selected, custom}` items. Without it, a question fails the test. */
  answer?(questions: Json[]): object[] | Promise<object[]>
}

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

/** The next turn of a conversation, as it happens. */
export class OpenTurn {
  readonly #web: Web
  readonly #sessionId: string
  readonly #from: number
  readonly #handled = new Set<Frame>()

  constructor(web: Web, sessionId: string) {
    this.#web = web
    this.#sessionId = sessionId
    this.#from = web.frames.length
  }

  /** What has happened so far. */
  get transcript(): Transcript {
    const all = this.#frames('session/event').map(({ payload }): SessionEvent => ({
      ...payload.event,
      view: payload.view,
    }))
    const start = all.findIndex(({ type }) => type === 'turn/start')
    const events = start < 0 ? [] : all.slice(start)
    const end = events.findIndex(({ type }) => type === 'turn/end')
    const approvals = this.#frames('approval/requested').map(({ payload }) => payload)
    return { ...transcriptOf(end < 0 ? events : events.slice(0, end + 1)), approvals }
  }

  /** Waits until the transcript passes a check; fails if the turn ends first. */
  async until(check: (transcript: Transcript) => unknown): Promise<void> {
    await this.#web.until(`${check}`, () => {
      const { transcript } = this
      if (check(transcript)) return true
      if (transcript.end) throw new Error(`the turn ended: ${JSON.stringify([transcript.end, transcript.text])}`)
    })
  }

  /** Answers approvals and questions until the turn ends. */
  finish({ approve, answer }: Answers = {}): Promise<Transcript> {
    const sessionId = this.#sessionId
    return this.#web.until('the turn to end', async () => {
      const { transcript } = this
      if (transcript.end) return transcript
      for (const frame of this.#unanswered('approval')) {
        if (approve === undefined) throw new Error(`an approval was not expected: ${JSON.stringify(frame.payload)}`)
        const allowed = typeof approve === 'function' ? await approve(frame.payload) : approve
        const outcome = allowed ? 'allowed-once' : 'rejected'
        await this.#web.respond(frame, { sessionId, approvalId: frame.payload.approvalId, outcome })
      }
      for (const frame of this.#unanswered('question')) {
        if (!answer) throw new Error(`a question was not expected: ${JSON.stringify(frame.payload)}`)
        await this.#web.respond(frame, { sessionId, answer: { answers: await answer(frame.payload.questions) } })
      }
    })
  }

  /** Cancels the turn and waits for its end, leaving approvals and questions unanswered. */
  async cancel(): Promise<Transcript> {
    await this.#web.call('session.cancel', { sessionId: this.#sessionId })
    return this.ended()
  }

  /** Waits for the end of the turn, leaving approvals and questions unanswered. */
  async ended(): Promise<Transcript> {
    await this.until(({ end }) => end)
    return this.transcript
  }

  #unanswered(kind: string): Frame[] {
    const frames = this.#frames(`${kind}/requested`).filter((frame) => !this.#handled.has(frame))
    for (const frame of frames) this.#handled.add(frame)
    return frames
  }

  #frames(type: string): Frame[] {
    const frames = this.#web.frames.slice(this.#from)
    return frames.filter(({ payload }) => payload.type === type && payload.sessionId === this.#sessionId)
  }
}
