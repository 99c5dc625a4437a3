// dsh saves its log before each call of a tool or a model. This plugin makes that last until Stop: before a command
// that starts with "slow", and after the command "pause".
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Json } from '../support/transcript.ts'

const untilStop = (signal: AbortSignal): unknown => signal.aborted || once(signal, 'abort')

export function apply(ctx: Json): void {
  ctx.on('tools/execute', async ({ arguments: { command = '' }, signal }: Json, next: () => Promise<unknown>) => {
    if (command.startsWith('slow')) await untilStop(signal)
    return next()
  })
  ctx.on('llm/stream', async function* ({ messages, signal }: Json, next: () => AsyncIterable<unknown>) {
    if (JSON.stringify(messages.at(-1)).includes('"text":"ran pause"')) {
      writeFileSync(join(process.env.E2E_ROOT!, 'paused'), '')
      await untilStop(signal)
    }
    yield* next()
  })
}
