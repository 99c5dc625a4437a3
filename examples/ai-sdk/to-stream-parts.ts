import type { LanguageModelV4StreamPart, SharedV4Warning } from '@ai-sdk/provider'
import { AcpError, type Turn } from '@dsh-llm-acp/provider'

const FINISH_REASONS = { stop: 'stop', 'max-tokens': 'length', aborted: 'other', error: 'error' } as const

export async function* toStreamParts(
  turn: Turn,
  warnings: SharedV4Warning[],
  signal?: AbortSignal,
): AsyncGenerator<LanguageModelV4StreamPart> {
  const toolNames = new Map<string, string>()
  let block: { type: 'text' | 'reasoning'; id: string } | undefined
  let blocks = 0

  yield { type: 'stream-start', warnings }
  for await (const event of turn) {
    if (block && block.type !== event.type) {
      yield { type: `${block.type}-end`, id: block.id }
      block = undefined
    }
    switch (event.type) {
      case 'text':
      case 'reasoning':
        if (!block) {
          block = { type: event.type, id: String(blocks++) }
          yield { type: `${block.type}-start`, id: block.id }
        }
        yield { type: `${block.type}-delta`, id: block.id, delta: event.text }
        break
      case 'image':
        yield { type: 'file', mediaType: event.image.mimeType, data: { type: 'data', data: event.image.data } }
        break
      case 'tool-call': {
        const { id, card, arguments: input } = event.call
        toolNames.set(id, card)
        // The agent runs its own tools. These two flags keep the SDK from running them again.
        yield {
          type: 'tool-call',
          toolCallId: id,
          toolName: card,
          input: JSON.stringify(input),
          providerExecuted: true,
          dynamic: true,
        }
        break
      }
      case 'tool-result': {
        const { id, result } = event
        yield {
          type: 'tool-result',
          toolCallId: id,
          toolName: toolNames.get(id)!,
          result: result.text,
          isError: result.isError,
          dynamic: true,
        }
        break
      }
      case 'finish': {
        const { finish, usage } = event
        signal?.throwIfAborted()
        if ('failure' in finish)
          yield { type: 'error', error: new AcpError(finish.failure.code, finish.failure.message) }
        yield {
          type: 'finish',
          finishReason: { unified: FINISH_REASONS[finish.kind], raw: finish.kind },
          usage: {
            inputTokens: { total: usage?.inputTokens, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
            outputTokens: { total: usage?.outputTokens, text: undefined, reasoning: undefined },
          },
        }
      }
    }
  }
}
