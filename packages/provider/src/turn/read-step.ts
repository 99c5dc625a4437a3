import type { ToolCall, ToolResult } from '@dsh-llm-acp/translate'
import type { HostToolCall } from '../host-tools.ts'
import type { EventQueue, ProviderEvent } from './event-queue.ts'

export interface PendingCall {
  call: ToolCall
  result: Promise<ToolResult>
}

/** A step ends with `tool-calls`, `host-calls` or `finish`. The two kinds of call never share one. */
export type StepEvent =
  | Extract<ProviderEvent, { type: 'text' | 'reasoning' | 'image' | 'plan' | 'notice' | 'task' | 'finish' }>
  | { type: 'tool-calls'; calls: PendingCall[] }
  | { type: 'host-calls'; calls: HostToolCall[] }

const STALL_CHECK_MS = 1500

/**
 * Reads one step, for a host that reads no further until the step's calls have results.
 * `release` is asked to close a call that the agent has plainly left running in the background.
 */
export async function* readStep(queue: EventQueue, release: (callId: string) => void): AsyncGenerator<StepEvent> {
  for (;;) {
    const event = await queue.next()
    if (event.type === 'tool-result' || event.type === 'tool-output' || event.type === 'usage') continue
    if (event.type === 'tool-call') {
      const calls = [event, ...takeWaiting(queue, 'tool-call')].map(({ call, result }) => ({ call, result }))
      releaseWhenStalled(calls, queue, release)
      return yield { type: 'tool-calls', calls }
    }
    if (event.type === 'host-call') {
      return yield { type: 'host-calls', calls: [event, ...takeWaiting(queue, 'host-call')].map(({ call }) => call) }
    }
    yield event
    if (event.type === 'finish') return
  }
}

function takeWaiting<Type extends ProviderEvent['type']>(
  queue: EventQueue,
  type: Type,
): Extract<ProviderEvent, { type: Type }>[] {
  const taken: ProviderEvent[] = []
  while (queue.peek()?.type === type || queue.peek()?.type === 'tool-result') taken.push(queue.shift()!)
  return taken.filter((event): event is Extract<ProviderEvent, { type: Type }> => event.type === type)
}

function releaseWhenStalled(calls: PendingCall[], queue: EventQueue, release: (callId: string) => void): void {
  let stalledBefore = false
  const timer = setInterval(() => {
    const stalled = queue.some(({ type }) => type === 'text' || type === 'host-call')
    if (stalled && stalledBefore) for (const { call } of calls) release(call.id)
    stalledBefore = stalled
  }, STALL_CHECK_MS).unref()
  void Promise.all(calls.map(({ result }) => result)).then(() => clearInterval(timer))
}
