import { appendFileSync, mkdirSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { messageOf } from '@dsh-llm-acp/base'
import type { Context } from '../context.ts'
import { createFrameMasker } from './create-frame-masker.ts'
import type { Dump } from './traffic-log.ts'

/** Appends one process's traffic to a file. Writes are synchronous: nothing queues up, and a crash loses nothing. */
export function createDebugDump(context: Context, folder: string, pid: number | undefined): Dump {
  const { secrets } = context
  // The Windows rules know both kinds of slash.
  const program = win32.basename(context.options.launch.command).replace(/[^\w.-]/g, '_')
  const timestamp = new Date().toISOString().replace(/[:.]/g, '-')
  const file = join(folder, `acp-${program}-${timestamp}-${pid ?? 0}.jsonl`)
  const maskFrame = createFrameMasker(secrets)
  let state: 'new' | 'open' | 'failed' = 'new'

  return (kind, text) => {
    if (state === 'failed') return
    const time = new Date().toISOString()
    const body = kind === 'sent' || kind === 'received' ? asMessage(maskFrame(text)) : asText(secrets.mask(text))
    try {
      if (state === 'new') mkdirSync(folder, { recursive: true, mode: 0o700 })
      state = 'open'
      appendFileSync(file, `{"time":"${time}","kind":"${kind}",${body}}\n`, { mode: 0o600 })
    } catch (error) {
      state = 'failed'
      context.warn(`The debug dump has ended, because ${file} cannot be written: ${messageOf(error)}`)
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
