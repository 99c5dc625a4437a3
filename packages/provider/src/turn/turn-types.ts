import type { Message } from '@dsh-llm-acp/prompt'
import type { Finish, ToolCall, ToolResult, TurnEvent as AgentEvent, Usage } from '@dsh-llm-acp/translate'
import type { HostToolCall } from '../host-tools.ts'

export interface TurnResult {
  finish: Finish
  usage?: Usage
  /** The agent's own id of the session, if the turn got as far as having one. */
  sessionId?: string
  /** Whether that session already held the earlier turns. If not, it was sent them as history. */
  resumed?: boolean
  /** Steering that was still waiting when the turn failed or was cancelled. The agent has not seen it. */
  unsent?: readonly Message[]
}

/** All that a turn can tell. `finish` comes once, last. */
export type TurnEvent =
  | Exclude<AgentEvent, { type: 'tool-call' | 'finish' }>
  /** `result` resolves with the later `tool-result`, for a reader that cannot read on until it has it. */
  | { type: 'tool-call'; call: ToolCall; result: Promise<ToolResult> }
  | { type: 'host-call'; call: HostToolCall }
  /** The prompt is about to go to this agent session. */
  | { type: 'session'; sessionId: string; resumed: boolean }
  /** The agent is given these messages here. */
  | { type: 'steered'; messages: readonly Message[] }
  /** One of the agent's slash commands has changed its model or effort. */
  | { type: 'selection'; model: string | undefined; effort: string | undefined }
  | ({ type: 'finish' } & TurnResult)

/** An event before its turn has linked a call to its result. */
export type TurnOutput = Exclude<TurnEvent, { type: 'tool-call' }> | Extract<AgentEvent, { type: 'tool-call' }>

/** The events that a model would give. Notices and subagents are lines of `reasoning` here. */
export type ProviderEvent = Extract<
  TurnEvent,
  { type: 'text' | 'reasoning' | 'image' | 'plan' | 'tool-call' | 'tool-result' | 'host-call' | 'finish' }
>

export interface PendingCall {
  call: ToolCall
  result: Promise<ToolResult>
}

/** A step ends with `tool-calls`, `host-calls` or `finish`. The two kinds of call never share one. */
export type StepEvent<Event extends TurnEvent = ProviderEvent> =
  | Exclude<Event, { type: 'tool-call' | 'tool-result' | 'tool-output' | 'host-call' }>
  | { type: 'tool-calls'; calls: PendingCall[] }
  | { type: 'host-calls'; calls: HostToolCall[] }

/** Read it either by iterating or by steps. Only a second reader throws. Leaving a `for await` early cancels the turn. */
export interface EventReader<Event extends TurnEvent> extends AsyncIterable<Event> {
  /** The events up to and including the next group of calls, or the finish. */
  step(): AsyncGenerator<StepEvent<Event>>
}

/** One answer of the agent. It finishes whether or not anyone reads it. */
export interface Turn extends EventReader<ProviderEvent> {
  /** Every event, with its structure. Read either these or the turn itself. */
  readonly events: EventReader<TurnEvent>
  /** Never rejects: a failure is its `finish`. */
  readonly result: Promise<TurnResult>
  /**
   * Adds the user's input to the turn: at once if the agent takes steering, and else as the turn's next prompt.
   * With `atOnceOnly`, input that no `steered` event names was not sent.
   * `false` if it is too late, and the input needs a turn of its own. Throws `BAD_CALL` for anything but messages.
   */
  steer(messages: readonly Message[], options?: { atOnceOnly?: boolean }): boolean
  /** Call when the conversation's `policy()` has a new answer, after the turn too. */
  policyChanged(): void
  cancel(): void
}
