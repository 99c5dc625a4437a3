import type { HistoryItem, ModelApi } from './types.ts'
import { MOCK_USAGE, newId, textsOf } from './wire.ts'

interface WireMessage {
  role: string
  content?: string | { text?: string }[] | null
  tool_calls?: unknown[]
}

interface WireBody {
  model: string
  tools?: { function?: { name: string; parameters?: { properties?: object } } }[]
  messages: WireMessage[]
}

const usage = {
  prompt_tokens: MOCK_USAGE.input,
  prompt_tokens_details: { cached_tokens: MOCK_USAGE.cached },
  completion_tokens: MOCK_USAGE.output,
  total_tokens: MOCK_USAGE.input + MOCK_USAGE.output,
}

/** Chat completions, which DeepSeek's API also speaks. */
export const openaiChat: ModelApi<WireBody> = {
  parse({ tools = [], messages }) {
    const functions = tools.flatMap((tool) => tool.function ?? [])
    return {
      tools: functions.map(({ name }) => name),
      parameters: Object.fromEntries(
        functions.map(({ name, parameters }) => [name, Object.keys(parameters?.properties ?? {})]),
      ),
      history: messages.flatMap(itemsOf),
    }
  },

  async send({ think, text, call, truncated }, { model }, out) {
    const base = { id: newId('chatcmpl-'), object: 'chat.completion.chunk', created: 0, model }
    const emit = (delta: object, finish_reason: string | null = null): void =>
      out.event({ ...base, choices: [{ index: 0, delta, finish_reason }] })
    const tool_calls = call && [
      {
        index: 0,
        id: newId('call_'),
        type: 'function',
        function: { name: call.name, arguments: JSON.stringify(call.input) },
      },
    ]
    const finish_reason = call ? 'tool_calls' : truncated ? 'length' : 'stop'

    emit({ role: 'assistant' })
    if (think) emit({ reasoning_content: think })
    for await (const content of out.words(text)) emit({ content })
    if (tool_calls) emit({ tool_calls })
    emit({}, finish_reason)
    out.event({ ...base, choices: [], usage })
    out.event('[DONE]')
    const message = { role: 'assistant', content: text ?? null, tool_calls }
    return { ...base, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage }
  },
}

function itemsOf({ role, content, tool_calls = [] }: WireMessage): HistoryItem[] {
  if (role === 'tool') return [{ kind: 'result', text: textsOf(content).join('\n') }]
  if (role !== 'user' && role !== 'assistant') return []
  const texts = textsOf(content).map((text): HistoryItem => ({ kind: role, text }))
  return [...texts, ...tool_calls.map((): HistoryItem => ({ kind: 'call' }))]
}
