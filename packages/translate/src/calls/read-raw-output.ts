import { asInteger, asObject, asString, type Json } from '@dsh-llm-acp/dialects'
import { clipInput, type Mask } from '../clip.ts'
import { type CallContent, readCallContent } from '../read-content.ts'

interface RawOutput extends CallContent {
  /** Output that is known to be the tool's own, where `content` may wrap it for display. */
  exactText?: string
  exitCode?: number
  success?: boolean
}

const STATUS_KEYS = new Set(['exit_code', 'exitCode', 'success'])

/** What `rawOutput` says. Each agent chooses its shape: text, an MCP result, a list of results, or any other JSON. */
export function readRawOutput(rawOutput: unknown, mask: Mask): RawOutput {
  if (Array.isArray(rawOutput)) return readList(rawOutput, mask)
  const fields = asObject(rawOutput)
  const content = readCallContent(asObject(fields.result ?? fields).content)
  const exitCode = asInteger(fields.exit_code ?? fields.exitCode ?? asObject(fields.metadata).exit)
  const text = content.text ?? asString(rawOutput) ?? textOf(fields)
  const hasData = content.images.length === 0 && Object.keys(fields).some((key) => !STATUS_KEYS.has(key))
  const isOnlyError = Boolean(fields.error) && Object.keys(fields).length === 1
  const isError = isOnlyError || (fields.isError ?? fields.is_error ?? asObject(fields.result).isError) === true
  return {
    ...content,
    text: text ?? (hasData ? JSON.stringify(clipInput(fields, mask).input) : undefined),
    exactText: exitCode === undefined ? undefined : asString(fields.output),
    exitCode,
    success: isError ? false : typeof fields.success === 'boolean' ? fields.success : undefined,
  }
}

function readList(list: readonly unknown[], mask: Mask): RawOutput {
  const blocks = readCallContent(list)
  if (list.every((item) => 'type' in asObject(item))) return blocks
  const results = list.map((item) => readRawOutput(asString(item) ?? asObject(item), mask))
  const verdicts = results.flatMap(({ success }) => success ?? [])
  return {
    ...blocks,
    text: results.flatMap(({ text }) => text || []).join('\n'),
    exitCode: results.find(({ exitCode }) => exitCode)?.exitCode,
    success: verdicts.length > 0 ? verdicts.every(Boolean) : undefined,
  }
}

function textOf(fields: Json): string | undefined {
  const streams = [fields.stdout, fields.stderr].filter((stream) => typeof stream === 'string')
  const output =
    asString(fields.output) ??
    asString(fields.content) ??
    asString(fields.result) ??
    asString(fields.text) ??
    asString(fields.message) ??
    (streams.length > 0 ? streams.filter(Boolean).join('\n') : undefined)
  return output || (asString(fields.error) ?? asString(asObject(fields.error).message) ?? output)
}
