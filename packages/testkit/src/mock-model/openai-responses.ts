import type { HistoryItem, ModelApi } from './types.ts'
import { MOCK_USAGE, newId, textsOf } from './wire.ts'

interface WireTool {
  type: string
  name?: string
  tools?: WireTool[]
}

interface WireItem {
  type?: string
  role?: string
  content?: string | { text?: string; encrypted_content?: string }[]
  output?: string | { text?: string }[]
  tools?: WireTool[]
}

interface WireBody {
  model: string
  tools?: WireTool[]
  input: WireItem[]
  text?: { format?: { type: string } }
}

const usage = {
  input_tokens: MOCK_USAGE.input,
  input_tokens_details: { cached_tokens: MOCK_USAGE.cached },
  output_tokens: MOCK_USAGE.output,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: MOCK_USAGE.input + MOCK_USAGE.output,
}

export const openaiResponses: ModelApi<WireBody> = {
  parse: (body) => ({
    // A request for structured output is a side request, whatever tools it lists.
    tools:
      body.text?.format?.type === 'json_schema'
        ? []
        : [body, ...body.input].flatMap(({ tools = [] }) => tools.flatMap(namesOf)),
    history: body.input.flatMap(itemsOf),
  }),

  async send({ think, text, call, truncated }, { model }, out) {
    const emit = (name: string, data: object): void =>
      out.event({ type: `response.${name}`, ...data }, `response.${name}`)
    const output: object[] = []
    const started = { id: newId('resp_'), object: 'response', created_at: 0, model, status: 'in_progress', output }
    const item = async (start: object, whole?: object, during?: (at: object) => unknown): Promise<void> => {
      const id = newId('item_')
      const output_index = output.push({ id, ...start, ...whole }) - 1
      emit('output_item.added', { output_index, item: { id, ...start } })
      await during?.({ output_index, item_id: id })
      emit('output_item.done', { output_index, item: output[output_index] })
    }

    emit('created', { response: started })
    if (think) {
      await item({ type: 'reasoning', summary: [] }, { summary: [{ type: 'summary_text', text: think }] }, (at) => {
        emit('reasoning_summary_part.added', { ...at, summary_index: 0, part: { type: 'summary_text', text: '' } })
        emit('reasoning_summary_text.delta', { ...at, summary_index: 0, delta: think })
      })
    }
    if (text) {
      const content = [{ type: 'output_text', text, annotations: [] }]
      await item({ type: 'message', role: 'assistant', content: [] }, { content }, async (at) => {
        for await (const delta of out.words(text)) emit('output_text.delta', { ...at, content_index: 0, delta })
      })
    }
    if (call) {
      const [name, namespace] = call.name.split('.').reverse()
      const input =
        typeof call.input === 'string'
          ? { type: 'custom_tool_call', input: call.input }
          : { type: 'function_call', arguments: JSON.stringify(call.input) }
      await item({ call_id: newId('call_'), name, namespace, status: 'completed', ...input })
    }
    const status = truncated ? 'incomplete' : 'completed'
    const response = {
      ...started,
      status,
      usage,
      ...(truncated && { incomplete_details: { reason: 'max_output_tokens' } }),
    }
    emit(status, { response })
    return response
  },
}

/** A tool in a namespace is named `namespace.tool`. */
function namesOf({ type, name = type, tools = [] }: WireTool): string[] {
  return type === 'namespace' ? tools.map((inner) => `${name}.${inner.name}`) : [name]
}

function itemsOf({ type = '', role, content, output }: WireItem): HistoryItem[] {
  if (type === 'function_call' || type === 'custom_tool_call') return [{ kind: 'call' }]
  if (type.endsWith('_call_output')) return [{ kind: 'result', text: textsOf(output).join('\n') }]
  // A subagent's task, which a real model would have encrypted.
  if (type === 'agent_message' && Array.isArray(content)) {
    return content.flatMap(({ encrypted_content: text }) => (text ? { kind: 'user', text } : []))
  }
  return role === 'user' || role === 'assistant' ? textsOf(content).map((text) => ({ kind: role, text })) : []
}
