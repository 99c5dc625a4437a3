import { once } from 'node:events'
import type { PendingCall, ToolResult } from '@dsh-llm-acp/provider'
import type { DshAgent, DshTool } from './dsh.ts'

type Shown = Pick<ToolResult, 'text' | 'diffs' | 'exitCode'>

const CANCELLED: ToolResult = { isError: true, text: 'The turn was cancelled. The command may still be running.' }

/** The calls of each conversation's current step, by id. */
export const mirroredCalls = new WeakMap<DshAgent, ReadonlyMap<string, PendingCall>>()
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
      presentationMeta: (_args, { text: _text, ...meta }: Shown) => meta,
    },
    async execute(_args, { callId, signal }): Promise<Shown> {
      const call = mirroredCalls.get(agent)?.get(callId)
      if (!call) throw new Error(`"${name}" is showing a call of the ACP agent and cannot run another.`)
      const settled = new AbortController()
      const cancelled = signal.aborted ? CANCELLED : once(signal, 'abort', settled).then(() => CANCELLED)
      const { isError, exitCode, text, diffs } = await Promise.race([call.result, cancelled]).finally(() =>
        settled.abort(),
      )
      // dsh's own shell reports an exit status in an ordinary result, and only then does its card show one.
      if (isError && exitCode === undefined) throw new Error(text)
      return { text, ...(diffs && { diffs }), ...(exitCode !== undefined && { exitCode }) }
    },
  }
  owners.set(mirror, agent)
  return mirror
}
