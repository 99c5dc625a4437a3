import type { Adapter } from '@dsh-llm-acp/adapter'
import type { Locale } from '@dsh-llm-acp/base'
import type { Message } from '@dsh-llm-acp/prompt'
import { createStepEncoder, type StreamChunk } from '@dsh-llm-acp/translate/chunks'
import type { HostRequest } from './host/host.ts'
import { localTitle } from './local-title.ts'

/**
 * dsh appends its instruction to a prefix of the conversation, which may end with a request cut off from its reply.
 * Whatever follows the last reply is sent as a request, so the agent would act on that one again.
 */
const CUT: Message = { id: 'compaction-cut', role: 'assistant', content: '[The part to summarise ends here.]' }

/** Answers one of dsh's calls of a model, by its purpose. */
export function streamCall(adapter: Adapter, request: HostRequest, locale: () => Locale): AsyncIterable<StreamChunk> {
  switch (request.purpose) {
    case 'session-title':
      return streamText(localTitle(request.messages(), locale()))
    case 'compaction':
      return adapter.stream({ ...request, messages: () => request.messages().toSpliced(-1, 0, CUT) })
    default:
      return adapter.stream(request)
  }
}

async function* streamText(text: string): AsyncGenerator<StreamChunk> {
  const encoder = createStepEncoder()
  yield* encoder.content({ type: 'text', text })
  yield* encoder.finish({ kind: 'stop' })
}
