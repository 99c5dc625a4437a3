import { keepNewest } from '@dsh-llm-acp/base'
import type { Secrets } from './secrets.ts'

/** The fields in which message text and terminal output arrive piece by piece. */
const STREAMED_FIELDS = new Set(['text', 'data'])
const MAX_STREAMS = 256

interface WireFrame {
  params?: { sessionId?: unknown; update?: { sessionUpdate?: unknown; toolCallId?: unknown } }
}

/** Masks consecutive JSON-RPC frames, also where a secret is spread over several streamed chunks. */
export function createFrameMasker(secrets: Secrets): (frame: string) => string {
  const carries = new Map<string, string>()

  function maskPiece(stream: string, piece: string): string {
    const { text, carry } = secrets.maskPiece(carries.get(stream) ?? '', piece)
    carries.delete(stream)
    if (carry) carries.set(stream, carry)
    keepNewest(carries, MAX_STREAMS)
    return text
  }

  return (frame) => {
    if (secrets.isEmpty) return frame
    try {
      const message = JSON.parse(frame) as WireFrame
      const update = message.params?.update
      const stream = JSON.stringify([message.params?.sessionId, update?.sessionUpdate, update?.toolCallId])
      // Writing the frame anew also undoes whatever escapes the agent chose.
      const rewritten = JSON.stringify(message, (key, value: unknown) =>
        update && typeof value === 'string' && STREAMED_FIELDS.has(key) ? maskPiece(stream + key, value) : value,
      )
      const masked = secrets.mask(rewritten)
      // A frame with no secret stays as the agent spelt it.
      return masked === JSON.stringify(message) ? secrets.mask(frame) : masked
    } catch {
      // The frame was cut, or is nested too deeply to write.
      return secrets.mask(frame)
    }
  }
}
