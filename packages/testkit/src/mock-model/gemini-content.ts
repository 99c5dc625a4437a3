import type { HistoryItem, ModelApi } from './types.ts'
import { MOCK_USAGE, SIGNATURE } from './wire.ts'

interface WirePart {
  text?: string
  thought?: boolean
  functionCall?: unknown
  functionResponse?: { response: unknown }
}

interface WireBody {
  tools?: { functionDeclarations?: { name: string }[] }[]
  contents: { role: string; parts: WirePart[] }[]
  generationConfig?: { responseMimeType?: string }
}

const usageMetadata = {
  promptTokenCount: MOCK_USAGE.input,
  cachedContentTokenCount: MOCK_USAGE.cached,
  candidatesTokenCount: MOCK_USAGE.output,
  totalTokenCount: MOCK_USAGE.input + MOCK_USAGE.output,
}

/** Satisfies both Gemini CLI's model router and its next-speaker check, which ask for JSON. */
const VERDICT = JSON.stringify({
  reasoning: 'mock',
  model_choice: 'flash',
  complexity_reasoning: 'mock',
  complexity_score: 1,
  next_speaker: 'user',
})

export const geminiContent: ModelApi<WireBody> = {
  parse: ({ tools = [], contents }) => ({
    tools: tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations.map(({ name }) => name)),
    history: contents.flatMap(({ role, parts }) => parts.flatMap((part) => itemsOf(role, part))),
  }),

  async send(reply, { generationConfig }, out) {
    const chunk = (parts: object[], finishReason?: string): object => ({
      candidates: [{ index: 0, content: { role: 'model', parts }, finishReason }],
    })
    const finish = reply.truncated ? 'MAX_TOKENS' : 'STOP'
    const text = generationConfig?.responseMimeType === 'application/json' ? VERDICT : reply.text
    const call = reply.call && {
      functionCall: { name: reply.call.name, args: reply.call.input },
      thoughtSignature: SIGNATURE,
    }

    if (reply.think) out.event(chunk([{ thought: true, text: `**Thinking** ${reply.think}` }]))
    for await (const word of out.words(text)) out.event(chunk([{ text: word }]))
    out.event({ ...chunk([call ?? { text: '' }], finish), usageMetadata })
    return { ...chunk([text ? { text } : [], call ?? []].flat(), finish), usageMetadata }
  },
}

function itemsOf(role: string, { text, thought, functionCall, functionResponse }: WirePart): HistoryItem[] {
  if (functionCall) return [{ kind: 'call' }]
  if (functionResponse) return [{ kind: 'result', text: JSON.stringify(functionResponse.response) }]
  return text && !thought ? [{ kind: role === 'user' ? 'user' : 'assistant', text }] : []
}
