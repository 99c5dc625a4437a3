import { asObject, asString } from '@dsh-llm-acp/dialects'
import { clipInput, type Mask } from './clip.ts'
import { type CallContent, readCallContent } from './read-content.ts'

/** What there is to show in `rawOutput`, whose shape each agent chooses: text, an MCP result, or any other JSON. */
export function readRawOutput(rawOutput: unknown, mask: Mask): CallContent {
  const fields = asObject(rawOutput)
  const content = readCallContent(Array.isArray(rawOutput) ? rawOutput : asObject(fields.result ?? fields).content)
  const streams = [fields.stdout, fields.stderr].filter((stream) => typeof stream === 'string')
  content.text ??=
    asString(rawOutput) ??
    asString(fields.output) ??
    (streams.length > 0 ? streams.filter(Boolean).join('\n') : undefined) ??
    asString(fields.error) ??
    asString(asObject(fields.error).message)
  const hasData = Object.keys(fields).some((key) => key !== 'exit_code' && key !== 'exitCode')
  if (content.text === undefined && content.images.length === 0 && hasData) {
    content.text = JSON.stringify(clipInput(fields, mask))
  }
  return content
}
