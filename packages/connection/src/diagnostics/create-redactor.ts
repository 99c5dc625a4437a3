import type { TrafficEntry } from '../types.ts'
import { secretsIn, valuesIn, type SecretSources } from './find-secrets.ts'
import { hideKeys } from './locate-keys.ts'
import { MASK, Secrets } from './secrets.ts'

/** A long line is cut, perhaps before the closing quote. */
const MCP_VALUE = /"value":"(?:[^"\\]|\\.)*"?/g
/** The fields in which message text and terminal output arrive piece by piece. */
const STREAMED = /(?<="(?:text|data)":")(?:[^"\\]|\\.)*/g
/** A value that was cut short ends at an ellipsis. It is masked if at least this many of its characters are left. */
const TELLING_LENGTH = 8

/** Masks what a settings page shows. A client masks only secrets, and this also masks every other value. */
export interface Redactor {
  /** From now on, masks the secrets of these settings, and each of their env and header values that is not a path. */
  add(sources: SecretSources): void
  mask(text: string): string
  /** Also masks a value that is spread over several chunks of stderr or of a message. */
  maskTraffic(entries: readonly TrafficEntry[]): TrafficEntry[]
}

export function createRedactor(): Redactor {
  const hidden = new Secrets()
  const added = new Set<string>()

  function maskBeforeCut(part: string): string {
    const { start } = hidden.openEnd(part)
    return part.length - start < TELLING_LENGTH ? part : part.slice(0, start) + MASK
  }

  function mask(text: string): string {
    const parts = hidden.mask(text).split('…')
    return parts.map((part, index) => (index < parts.length - 1 ? maskBeforeCut(part) : part)).join('…')
  }

  /** Each call of the returned function gives the next piece, masked as a part of the whole. */
  function maskPieces(pieces: readonly string[]): () => string {
    const whole = pieces.join('')
    const reach = hidden.reach
    let [index, end] = [0, 0]
    return () => {
      const [start, from] = [end, Math.max(0, end - reach)]
      end += pieces[index++]!.length
      return hidden.maskRange(whole.slice(from, end + reach), start - from, end - from)
    }
  }

  return {
    add(sources) {
      const key = JSON.stringify(sources)
      if (added.has(key)) return
      added.add(key)
      const values = valuesIn(sources)
      // A value that holds a key comes back from the client with that key masked.
      const partlyMasked = values.map(({ name, value }) => ({ name, value: hideKeys([value], MASK).join() }))
      hidden.addAll([...secretsIn(sources), ...values, ...partlyMasked])
    },
    mask,
    maskTraffic(entries) {
      const textsOf = (wanted: TrafficEntry['kind']): string[] =>
        entries.filter(({ kind }) => kind === wanted).map(({ text }) => text)
      const nextStderr = maskPieces(textsOf('stderr'))
      const nextStreamed = maskPieces(textsOf('received').flatMap((text) => text.match(STREAMED) ?? []))

      function maskByKind({ kind, text }: TrafficEntry): string {
        if (kind === 'stderr') return nextStderr()
        if (kind === 'received') return text.replace(STREAMED, nextStreamed)
        return kind === 'sent' && text.includes('"mcpServers":') ? text.replace(MCP_VALUE, `"value":"${MASK}"`) : text
      }
      return entries.map((entry) => ({ ...entry, text: mask(maskByKind(entry)) }))
    },
  }
}
