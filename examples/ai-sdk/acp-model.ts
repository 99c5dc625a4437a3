import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4Content,
  LanguageModelV4StreamPart,
  SharedV4Warning,
} from '@ai-sdk/provider'
import type { Provider, TurnRequest } from '@dsh-llm-acp/provider'
import { toMessages } from './to-messages.ts'
import { toStreamParts } from './to-stream-parts.ts'

/** An agent decides these for itself. */
const UNSUPPORTED = [
  'tools',
  'temperature',
  'topP',
  'topK',
  'seed',
  'maxOutputTokens',
  'stopSequences',
  'responseFormat',
] as const

/** An ACP agent as an AI SDK model. Make one for each conversation: it keeps one agent session across calls. */
export function acpModel(
  provider: Provider,
  target: Pick<TurnRequest, 'server' | 'model' | 'conversation'>,
): LanguageModelV4 {
  function run(options: LanguageModelV4CallOptions): AsyncGenerator<LanguageModelV4StreamPart> {
    const turn = provider.startTurn({ ...target, ...toMessages(options.prompt), signal: options.abortSignal })
    const warnings = UNSUPPORTED.filter((feature) => options[feature] !== undefined).map(
      (feature): SharedV4Warning => ({ type: 'unsupported', feature }),
    )
    return toStreamParts(turn, warnings, options.abortSignal)
  }

  return {
    specificationVersion: 'v4',
    provider: `acp.${target.server}`,
    modelId: target.model ?? 'default',
    supportedUrls: {},
    doStream: async (options) => ({ stream: ReadableStream.from(run(options)) }),
    async doGenerate(options) {
      const content: LanguageModelV4Content[] = []
      const warnings: SharedV4Warning[] = []
      let block: Extract<LanguageModelV4Content, { type: 'text' | 'reasoning' }> = { type: 'text', text: '' }
      for await (const part of run(options)) {
        if (part.type === 'stream-start') warnings.push(...part.warnings)
        else if (part.type === 'text-start') content.push((block = { type: 'text', text: '' }))
        else if (part.type === 'reasoning-start') content.push((block = { type: 'reasoning', text: '' }))
        else if (part.type === 'text-delta' || part.type === 'reasoning-delta') block.text += part.delta
        else if (part.type === 'tool-call' || part.type === 'tool-result' || part.type === 'file') content.push(part)
        else if (part.type === 'error') throw part.error
        else if (part.type === 'finish')
          return { content, warnings, finishReason: part.finishReason, usage: part.usage }
      }
      throw new Error('The turn ended without a finish.')
    },
  }
}
