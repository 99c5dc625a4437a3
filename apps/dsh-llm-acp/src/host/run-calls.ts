import type { ToolCallBlock } from '@dsh-llm-acp/adapter'
import type { HostToolCall, HostToolResult } from '@dsh-llm-acp/provider'
import type { Dispose, DshAgent, DshBlock, DshContext, DshMessage } from './dsh.ts'

type Content = HostToolResult['content'][number]

const NOT_RUN: HostToolResult = {
  content: [{ type: 'text', text: 'The turn ended before this call had a result.' }],
  isError: true,
}

/**
 * Hands the agent's calls of dsh's tools to dsh's loop, so that its sandbox, hooks, approval and cards apply, and answers
 * each with the result that dsh logs. Mirrors last one step and never share it with these, so each name is the real tool.
 */
export function runCalls(ctx: DshContext, agent: DshAgent, calls: readonly HostToolCall[]): ToolCallBlock[] {
  const pending = new Map(calls.map((call) => [call.id, call]))
  const disposers: Dispose[] = [
    agent.ctx.on('session/event', (session, event) => {
      if (session !== agent.session) return
      if (event.type === 'tool/result') answer(event.data.message)
      if (event.type !== 'step/end') return
      for (const dispose of disposers.splice(0)) dispose()
      for (const call of pending.values()) call.respond(NOT_RUN)
    }),
    // An agent that has given up on a call may make it again, so the first must stop.
    agent.ctx.on('tools/execute', async (execution, next) => {
      const call = pending.get(execution.callId)
      if (!call) return next()
      const { signal } = execution
      execution.signal = AbortSignal.any([signal, call.signal])
      return next().finally(() => (execution.signal = signal))
    }),
  ]
  try {
    // Code mode refuses direct calls.
    const restoreMode = agent.ctx.get('tools')!.presentAs?.('native')
    if (restoreMode) disposers.push(restoreMode)
  } catch {
    // The scope has chosen its own mode. If that refuses the call, the agent is told why.
  }

  function answer(message: DshMessage): void {
    // Older releases wrap the result in a block; in newer ones the message is the result.
    const result = message.content.find((block) => block.type === 'tool-result') ?? message
    const call = pending.get(result.toolCallId ?? '')
    if (!call) return
    pending.delete(call.id)
    void Promise.all(result.content.map((block) => toContent(ctx, block))).then((content) =>
      call.respond({ content, isError: result.isError === true }),
    )
  }

  return calls.map(({ id, name, arguments: input }) => ({ id, name, arguments: input }))
}

async function toContent(ctx: DshContext, block: DshBlock): Promise<Content> {
  if (block.type !== 'image') return { type: 'text', text: 'text' in block ? block.text : `[${block.type}]` }
  try {
    const { data } = await ctx.get('attachments')!.readImage(block.attachment)
    return { type: 'image', mimeType: block.attachment.mediaType, data: Buffer.from(data).toString('base64') }
  } catch (error) {
    return { type: 'text', text: `[image unavailable: ${String(error)}]` }
  }
}
