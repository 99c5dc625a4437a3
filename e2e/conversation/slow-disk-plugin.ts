// dsh saves its log before it runs a call. This plugin makes that last until Stop, for each command that starts with "slow".
import { once } from 'node:events'
import type { Json } from '../support/transcript.ts'

export function apply(ctx: Json): void {
  ctx.on('tools/execute', async ({ arguments: { command = '' }, signal }: Json, next: () => Promise<unknown>) => {
    if (command.startsWith('slow') && !signal.aborted) await once(signal, 'abort')
    return next()
  })
}
