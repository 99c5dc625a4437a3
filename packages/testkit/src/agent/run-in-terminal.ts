import { randomUUID } from 'node:crypto'
import type { CreateTerminalResponse, TerminalOutputResponse } from '@agentclientprotocol/sdk'
import type { TerminalStep } from './script.ts'
import type { Turn } from './types.ts'

/** Runs a command as agents that use the client's terminal do: the call names the terminal and holds no output. */
export async function runInTerminal(turn: Turn, { ask, background, ...command }: TerminalStep): Promise<unknown> {
  const { client, session } = turn
  const line = [command.command, ...(command.args ?? [])].join(' ')
  const call = { toolCallId: randomUUID(), title: line, kind: 'execute', rawInput: { command: line } }
  const report = (fields: object): Promise<void> =>
    turn.update({ sessionUpdate: 'tool_call_update', toolCallId: call.toolCallId, ...fields })

  await turn.update({ sessionUpdate: 'tool_call', ...call, status: 'pending' })
  let status = 'failed'
  try {
    if (ask && !(await turn.ask(call))) return 'refused'
    const sessionId = session.id
    const { terminalId } = await client.request<CreateTerminalResponse>('terminal/create', { sessionId, ...command })
    await report({ status: 'in_progress', content: [{ type: 'terminal', terminalId }] })
    if (background) {
      status = 'completed'
      return 'started'
    }
    await client.request('terminal/wait_for_exit', { sessionId, terminalId })
    const result = await client.request<TerminalOutputResponse>('terminal/output', { sessionId, terminalId })
    await client.request('terminal/release', { sessionId, terminalId })
    if (result.exitStatus?.exitCode === 0) status = 'completed'
    return result
  } finally {
    await report({ status })
  }
}
