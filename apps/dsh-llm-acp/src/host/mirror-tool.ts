import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import type { PendingCall, ToolResult } from '@dsh-llm-acp/provider'
import { resultText } from '@dsh-llm-acp/translate/chunks'
import type { CardMeta } from '../client/protocol.ts'
import type { Dispose, DshAgent, DshTool } from './dsh.ts'

interface Shown {
  text: string
  meta: CardMeta
  isFailure: boolean
}

export interface MirroredCall extends PendingCall {
  /** Its result, once those before it in the step have theirs. */
  inOrder: Promise<ToolResult>
  shown?: Promise<Shown>
}

const CANCELLED: ToolResult = { outcome: 'cancelled', isError: true, text: '' }
/** A cancelled turn closes its cards at once, with their output so far. This is how long that result may take. */
const CANCEL_WAIT_MS = 100

/** The calls of each conversation's current step, by id. */
export const mirroredCalls = new WeakMap<DshAgent, ReadonlyMap<string, MirroredCall>>()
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
      const shown = await (call.shown ??= awaitResult(call, signal))
      if (shown.isFailure) throw new Error(shown.text)
      return shown
    },
  }
  owners.set(mirror, agent)
  return mirror
}

/**
 * dsh writes a result itself when a tool throws, and after Stop, when it may even say that the call never ran.
 * This puts the agent's result back. After Stop it stays marked as an error, since dsh would replace any other.
 */
export function keepAgentResults(agent: DshAgent): Dispose {
  return agent.ctx.on(
    'tools/execute',
    async ({ callId, signal }, next) => {
      const result = await next()
      const call = mirroredCalls.get(agent)?.get(callId)
      if (!call || !result.isError || !(call.shown || signal.aborted)) return result
      const { text, meta, isFailure } = await (call.shown ?? awaitResult(call, signal))
      return { ...result, content: [{ type: 'text', text: isFailure ? `Error: ${text}` : text }], meta }
    },
    { prepend: true },
  )
}

/** dsh logs results in order. One that it got early would wait in dsh, where Stop replaces it beyond our reach. */
async function awaitResult(call: MirroredCall, signal: AbortSignal): Promise<Shown> {
  const settled = new AbortController()
  const aborted = signal.aborted ? Promise.resolve() : once(signal, 'abort', settled)
  const stopped = aborted.then(() => Promise.race([call.result, setTimeout(CANCEL_WAIT_MS, CANCELLED)]))
  const result = await Promise.race([call.inOrder, stopped]).finally(() => settled.abort())
  // dsh's own shell reports an exit status in an ordinary result, and only then does its card show one.
  return { text: resultText(result), meta: metaOf(result), isFailure: result.isError && !result.exitCode }
}

/** dsh refuses a value with `undefined` in it. */
function metaOf({ outcome, text, exitCode, diffs, cut }: ToolResult): CardMeta {
  return JSON.parse(JSON.stringify({ outcome, outputLength: text.trimEnd().length, exitCode, diffs, cut }))
}
