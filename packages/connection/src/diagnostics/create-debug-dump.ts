import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, programName, type Text } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import { texts } from '../texts.ts'
import { createFrameMasker } from './create-frame-masker.ts'
import type { Dump } from './traffic-log.ts'

/** A process's dump ends at this size, so that a forgotten variable cannot fill the disk. */
const MAX_DUMP_MIB = 256

/** Appends one process's traffic to a file. Writes are synchronous: nothing queues up, and a crash loses nothing. */
export function createDebugDump(
  context: Context,
  folder: string,
  pid: number | undefined,
  maxMib: number = MAX_DUMP_MIB,
): Dump {
  const { secrets } = context
  const program = programName(context.launch.command).replace(/[^\w.-]/g, '_')
  const timestamp = new Date().toISOString().replace(/[:.]/g, '-')
  const file = join(folder, `acp-${program}-${timestamp}-${pid ?? 0}.jsonl`)
  const maskFrame = createFrameMasker(secrets)
  let state: 'new' | 'open' | 'failed' = 'new'
  let bytes = 0

  function end(cause: string | Text): void {
    state = 'failed'
    context.warn(texts.dumpEnded({ file, cause }))
  }

  return (kind, text) => {
    if (state === 'failed') return
    const time = new Date().toISOString()
    const body = kind === 'sent' || kind === 'received' ? asMessage(maskFrame(text)) : asText(secrets.mask(text))
    const line = `{"time":"${time}","kind":"${kind}",${body}}\n`
    if ((bytes += Buffer.byteLength(line)) > maxMib * 2 ** 20) return end(texts.dumpTooLarge({ mebibytes: maxMib }))
    try {
      if (state === 'new') mkdirSync(folder, { recursive: true, mode: 0o700 })
      state = 'open'
      appendFileSync(file, line, { mode: 0o600 })
    } catch (error) {
      end(messageOf(error))
    }
  }
}

function asMessage(frame: string): string {
  try {
    JSON.parse(frame)
    return `"message":${frame}`
  } catch {
    // Masking a secret made of digits can break a number.
    return asText(frame)
  }
}

function asText(text: string): string {
  return `"text":${JSON.stringify(text)}`
}
