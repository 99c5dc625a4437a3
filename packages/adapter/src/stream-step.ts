import { render, type Failure } from '@dsh-llm-acp/base'
import type { StepEvent, Turn, TurnEvent } from '@dsh-llm-acp/provider'
import {
  createStepEncoder,
  noteOf,
  type StepFinish,
  type StepUsage,
  type StreamChunk,
} from '@dsh-llm-acp/translate/chunks'
import type { Host } from './host.ts'
import { imageParagraph } from './show-images.ts'

/** An event that is not content, and so is for the caller to act on. */
export type StepSignal = Exclude<StepEvent<TurnEvent>, { type: 'text' | 'reasoning' | 'image' | 'notice' | 'task' }>

export interface StepEnd {
  finish: StepFinish
  calls?: readonly { id: string; name: string; arguments: object }[]
  usage?: StepUsage
}

/** Streams a turn's content as one step, which ends at the first signal for which `onSignal` gives an end. */
export async function* streamStep(
  turn: Pick<Turn, 'events'>,
  host: Host,
  onSignal: (signal: StepSignal, step: { hasText: boolean }) => StepEnd | { note: string } | undefined,
  /** Where no page shows them, plain notices are reasoning. Warnings and errors always are, so that they last. */
  pageShowsNotices = (): boolean => false,
): AsyncGenerator<StreamChunk> {
  const encoder = createStepEncoder()
  let hasText = false
  for await (const event of eventsOf(turn)) {
    switch (event.type) {
      case 'text':
      case 'reasoning':
        hasText ||= event.type === 'text'
        yield* encoder.content(event)
        break
      case 'image':
        yield* encoder.content({ type: 'text', text: await imageParagraph(event.image, host) })
        break
      case 'notice':
      case 'task':
        if (event.type === 'notice' && event.severity === 'info' && pageShowsNotices()) break
        yield* encoder.note(noteOf(event, host.locale()))
        break
      default: {
        const end = onSignal(event, { hasText })
        if (!end) break
        if ('note' in end) {
          yield* encoder.note(end.note)
          break
        }
        return yield* endStep(end, host, encoder)
      }
    }
  }
}

/** The provider's step ends at its calls. Where they are passed over, as after Stop, the host still needs a finish. */
async function* eventsOf(turn: Pick<Turn, 'events'>): AsyncGenerator<StepEvent<TurnEvent>> {
  for (let hadCalls = true; hadCalls;) {
    hadCalls = false
    for await (const event of turn.events.step()) {
      hadCalls = event.type === 'tool-calls' || event.type === 'host-calls'
      yield event
    }
  }
}

export async function* endStep(end: StepEnd, host: Host, encoder = createStepEncoder()): AsyncGenerator<StreamChunk> {
  for (const call of end.calls ?? []) yield* encoder.toolCall(call)
  yield* encoder.finish(inHostsLanguage(end.finish, host), end.usage)
}

/** A log keeps a failure's code and message, and nothing else of it. */
function inHostsLanguage(finish: StepFinish, host: Host): StepFinish {
  if (!('failure' in finish)) return finish
  const { code, message, text }: Failure = finish.failure
  return { kind: finish.kind, failure: { code, message: render(text ?? message, host.locale()) } }
}
