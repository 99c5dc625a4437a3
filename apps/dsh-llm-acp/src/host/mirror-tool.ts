import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import type { PendingCall, ToolResult } from '@dsh-llm-acp/provider'
import { resultText } from '@dsh-llm-acp/translate/chunks'
import type { CardMeta } from '../client/protocol.ts'
import type { Dispose, DshAgent, DshTool } from './dsh.ts'

interface Shown {
  text: string
  meta: CardMeta
}

const CANCELLED: ToolResult = { outcome: 'cancelled', isError: true, text: '' }
/** A cancelled turn closes its cards at once, with their output so far. This is how long that result may take. */
const CANCEL_WAIT_MS = 100

/** The calls of each conversation's current step, by id. */
export const mirroredCalls = new WeakMap<DshAgent, ReadonlyMap<string, PendingCall>>()
const failureMetas = new WeakMap<PendingCall, CardMeta>()
const owners = new WeakMap<DshTool, DshAgent>()

/** The conversation whose mirror a tool is. One inherited from a parent conversation may go at any moment. */
export function mirrorOwner(tool: DshTool | undefined): DshAgent | undefined {
  return tool && owners.get(tool)
}

/** A tool that runs nothing: its result is that of the agent's own call. It looks like `native`, if there is one. */
export function mirrorTool(agent: DshAgent, name: string, native?: DshTool): DshTool {
  const mirror: DshTool = {
    name,
    description: 'Shows a call that the ACP agent runs itself.',
    parameters: { type: 'object' },
    isConcurrencySafe: () => true,
    ...(native?.presentCall && { presentCall: native.presentCall.bind(native) }),
    ...(native?.presentResult && { presentResult: native.presentResult.bind(native) }),
    output: {
      schema: { type: 'object' },
      render: (_args, { text }: Shown) => [{ type: 'text', text }],
      presentationMeta: (_args, { meta }: Shown) => meta,
    },
    async execute(_args, { callId, signal }): Promise<Shown> {
      const call = mirroredCalls.get(agent)?.get(callId)
      if (!call) throw new Error(`"${name}" is showing a call of the ACP agent and cannot run another.`)
      const settled = new AbortController()
      const aborted = signal.aborted ? Promise.resolve() : once(signal, 'abort', settled)
      const cancelled = aborted.then(() => setTimeout(CANCEL_WAIT_MS, CANCELLED))
      const result = await Promise.race([call.result, cancelled]).finally(() => settled.abort())
      const shown = { text: resultText(result), meta: metaOf(result) }
      // dsh's own shell reports an exit status in an ordinary result, and only then does its card show one.
      if (!result.isError || result.exitCode) return shown
      failureMetas.set(call, shown.meta)
      throw new Error(shown.text)
    },
  }
  owners.set(mirror, agent)
  return mirror
}

/** A tool fails by throwing, and dsh then asks it for no meta. This adds it to the result on its way out. */
export function keepFailureMetas(agent: DshAgent): Dispose {
  return agent.ctx.on('tools/execute', async ({ callId }, next) => {
    const result = await next()
    const call = mirroredCalls.get(agent)?.get(callId)
    const meta = call && failureMetas.get(call)
    return meta ? { ...result, meta } : result
  })
}

/** dsh refuses a value with `undefined` in it. */
function metaOf({ outcome, text, exitCode, diffs, cut }: ToolResult): CardMeta {
  return JSON.parse(JSON.stringify({ outcome, outputLength: text.trimEnd().length, exitCode, diffs, cut }))
}
