import type { HistoryItem, ModelApi } from './types.ts'
import { MOCK_USAGE, newId, partsOf, SIGNATURE, textsOf } from './wire.ts'

interface WirePart {
  type?: string
  text?: string
  content?: string | { text?: string }[]
}

interface WireBody {
  model: string
  tools?: { name: string }[]
  messages: { role: string; content: string | WirePart[] }[]
}

const usage = {
  input_tokens: MOCK_USAGE.input - MOCK_USAGE.cached,
  cache_read_input_tokens: MOCK_USAGE.cached,
  cache_creation_input_tokens: 0,
  output_tokens: MOCK_USAGE.output,
}

export const anthropicMessages: ModelApi<WireBody> = {
  parse: ({ tools = [], messages }) => ({
    tools: tools.map(({ name }) => name),
    history: messages.flatMap(({ role, content }) => partsOf(content).flatMap((part) => itemsOf(role, part))),
  }),

  async send({ think, text, call, truncated }, { model }, out) {
    const emit = (type: string, data?: object): void => out.event({ type, ...data }, type)
    const content: object[] = []
    const message = { id: newId('msg_'), type: 'message', role: 'assistant', model, content, stop_reason: null, usage }
    const block = async (
      start: object,
      whole: object,
      during: (delta: (delta: object) => void) => unknown,
    ): Promise<void> => {
      const index = content.push({ ...start, ...whole }) - 1
      emit('content_block_start', { index, content_block: start })
      await during((delta) => emit('content_block_delta', { index, delta }))
      emit('content_block_stop', { index })
    }

    emit('message_start', { message: { ...message, usage: { ...usage, output_tokens: 1 } } })
    if (think) {
      await block(
        { type: 'thinking', thinking: '', signature: '' },
        { thinking: think, signature: SIGNATURE },
        (delta) => {
          delta({ type: 'thinking_delta', thinking: think })
          delta({ type: 'signature_delta', signature: SIGNATURE })
        },
      )
    }
    if (text) {
      await block({ type: 'text', text: '' }, { text }, async (delta) => {
        for await (const word of out.words(text)) delta({ type: 'text_delta', text: word })
      })
    }
    if (call) {
      const { name, input } = call
      await block({ type: 'tool_use', id: newId('toolu_'), name, input: {} }, { input }, (delta) => {
        for (const [piece] of JSON.stringify(input).matchAll(/.{1,24}/gsu)) {
          delta({ type: 'input_json_delta', partial_json: piece })
        }
      })
    }
    const stop_reason = call ? 'tool_use' : truncated ? 'max_tokens' : 'end_turn'
    emit('message_delta', { delta: { stop_reason, stop_sequence: null }, usage })
    emit('message_stop')
    return { ...message, stop_reason }
  },
}

function itemsOf(role: string, { type, text, content }: WirePart): HistoryItem[] {
  if (type === 'tool_use') return [{ kind: 'call' }]
  if (type === 'tool_result') return [{ kind: 'result', text: textsOf(content).join('\n') }]
  return text && (role === 'user' || role === 'assistant') ? [{ kind: role, text }] : []
}
