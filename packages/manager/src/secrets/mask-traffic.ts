import type { TrafficEntry } from '@dsh-llm-acp/provider'
import type { HiddenValues } from './hidden-values.ts'
import { MASK } from './mask-spans.ts'

// A long line is cut, perhaps before the closing quote.
const MCP_VALUE = /"value":"(?:[^"\\]|\\.)*"?/g
/** The fields in which message text and terminal output arrive piece by piece. */
const STREAMED = /(?<="(?:text|data)":")(?:[^"\\]|\\.)*/g

/** The traffic without the values, also where one is spread over several chunks of stderr or of a message. */
export function maskTraffic(entries: readonly TrafficEntry[], values: HiddenValues): TrafficEntry[] {
  const textsOf = (wanted: TrafficEntry['kind']): string[] =>
    entries.filter(({ kind }) => kind === wanted).map(({ text }) => text)
  const stderr = values.maskPieces(textsOf('stderr'))
  const streamed = values.maskPieces(textsOf('received').flatMap((text) => text.match(STREAMED) ?? []))

  function maskByKind({ kind, text }: TrafficEntry): string {
    if (kind === 'stderr') return stderr.shift()!
    if (kind === 'received') return text.replace(STREAMED, () => streamed.shift()!)
    return kind === 'sent' && text.includes('"mcpServers":') ? text.replace(MCP_VALUE, `"value":"${MASK}"`) : text
  }
  return entries.map((entry) => ({ ...entry, text: values.mask(maskByKind(entry)) }))
}
