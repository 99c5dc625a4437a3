import type { StepFinish, StepUsage, StreamChunk } from './stream-chunk.ts'

/** Encodes one step. One block is open at a time, and none at the finish. */
export interface StepEncoder {
  content(event: { type: 'text' | 'reasoning'; text: string }): StreamChunk[]
  /** A note on a line of its own in the reasoning. `undefined` gives nothing. */
  note(text: string | undefined): StreamChunk[]
  toolCall(call: { id: string; name: string; arguments: object }): StreamChunk[]
  finish(finish: StepFinish, usage?: StepUsage): StreamChunk[]
}

export function createStepEncoder(): StepEncoder {
  let index = -1
  let open: { type: 'text' | 'reasoning'; text: string } | undefined

  function closeBlock(): StreamChunk[] {
    const block = open
    open = undefined
    return block ? [{ type: 'block-end', index, block }] : []
  }

  const encoder: StepEncoder = {
    content({ type, text }) {
      if (text === '') return []
      const delta = type === 'text' ? 'text-delta' : 'reasoning-delta'
      if (open?.type === type) {
        open.text += text
        return [{ type: delta, index, text }]
      }
      const closed = closeBlock()
      index += 1
      open = { type, text }
      return [...closed, { type: 'block-start', index, blockType: type }, { type: delta, index, text }]
    },

    note(text) {
      if (!text) return []
      const isMidLine = open?.type === 'reasoning' && !open.text.endsWith('\n')
      return encoder.content({ type: 'reasoning', text: `${isMidLine ? '\n' : ''}${text}\n` })
    },

    toolCall({ id, name, arguments: input }) {
      const closed = closeBlock()
      const json = JSON.stringify(input)
      index += 1
      return [
        ...closed,
        { type: 'block-start', index, blockType: 'tool-call' },
        { type: 'tool-call-delta', index, id, name, argumentsDelta: json },
        { type: 'block-end', index, block: { type: 'tool-call', id, name, arguments: json } },
      ]
    },

    finish(reason, usage) {
      const chunks = closeBlock()
      if (usage) chunks.push({ type: 'usage', usage })
      chunks.push({ type: 'finish', reason })
      return chunks
    },
  }
  return encoder
}
