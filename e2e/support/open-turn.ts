import { kindOf, transcriptOf, type Json, type SessionEvent, type Transcript } from './transcript.ts'
import type { Frame, Web } from './web.ts'

export interface Answers {
  /** Decides each approval. Without it, an approval fails the test. */
  approve?: boolean | ((approval: Frame['payload']) => boolean | Promise<boolean>)
  /** Answers each set of questions with `{id, selected, custom}` items. Without it, a question fails the test. */
  answer?(questions: Json[]): object[] | Promise<object[]>
}

/** Names the tool as a card does. */
const approvalIn = ({ payload }: Frame): Frame['payload'] => ({ ...payload, toolName: kindOf(payload.toolName) })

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
    const approvals = this.#frames('approval/requested').map(approvalIn)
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
        const allowed = typeof approve === 'function' ? await approve(approvalIn(frame)) : approve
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
