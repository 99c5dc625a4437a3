import type { Turn } from '@dsh-llm-acp/provider'
import { createStepEncoder, noteOf, type StreamChunk } from '@dsh-llm-acp/translate/chunks'
import type { Host, HostConversation } from '../host/host.ts'
import { imageParagraph, withImageNotes } from './show-images.ts'

/** Streams one dsh step of a turn. `onFinish` is called if the turn ends in it. */
export async function* streamStep(
  turn: Turn,
  conversation: HostConversation | undefined,
  host: Host,
  onFinish?: () => void,
): AsyncGenerator<StreamChunk> {
  const { storeImage } = host
  const encoder = createStepEncoder()
  for await (const event of turn.step()) {
    switch (event.type) {
      case 'text':
      case 'reasoning':
        yield* encoder.content(event)
        break
      case 'image':
        yield* encoder.content({ type: 'text', text: await imageParagraph(event.image, storeImage) })
        break
      case 'notice':
      case 'task':
        yield* encoder.note(noteOf(event, host.locale()))
        break
      case 'plan':
        conversation?.writeTodos(event.todos)
        break
      case 'tool-calls': {
        const calls = event.calls.map((call) => withImageNotes(call, storeImage))
        // Mirrors come first: dsh would run any call that it is shown.
        for (const block of conversation!.mirror(calls)) yield* encoder.toolCall(block)
        yield* encoder.finish({ kind: 'tool-calls' })
        break
      }
      case 'host-calls':
        for (const block of conversation!.runCalls(event.calls)) yield* encoder.toolCall(block)
        yield* encoder.finish({ kind: 'tool-calls' })
        break
      case 'finish':
        onFinish?.()
        yield* encoder.finish(
          event.finish,
          conversation &&
            event.usage && { inputTokens: event.usage.inputTokens, outputTokens: event.usage.outputTokens },
        )
    }
  }
}
