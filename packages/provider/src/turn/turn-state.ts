import type { Message } from '@dsh-llm-acp/prompt'
import type { Finish } from '@dsh-llm-acp/translate'

/**
 * waiting → preparing ⇄ prompting → listening → finished
 *
 * - `waiting` is for the conversation's earlier turn to finish.
 * - `preparing` gets a session and composes a prompt. It has no side effects, so it may start over.
 * - `prompting` has a prompt open. It goes back to `preparing` for steering that the prompt did not take, or if the
 *   prompt is known not to have arrived.
 * - `listening` shows work that the agent began by itself. A turn that nobody asked for starts here.
 */
export interface TurnState {
  phase: 'waiting' | 'preparing' | 'prompting' | 'listening' | 'finished'
  /** Counts entries into a phase, since a turn can enter `preparing` from itself. */
  entries: number
  retriesLeft: number
  /** Steering that the agent has been given, or is being given as a prompt. */
  added: readonly Message[]
  /** Steering that it has not. */
  steering: readonly { message: Message; atOnceOnly: boolean }[]
  /** How the turn ends if nothing more happens. */
  finish: Finish
  /** It was cancelled or failed from outside. `finish` is then fixed, and nothing more is sent. */
  isStopped: boolean
}

export type TurnInput =
  | { type: 'free' | 'prepared' | 'handed-over' }
  /** Preparing failed or a prompt is over. `retry` says that nothing arrived; `continue`, that a prompt must follow. */
  | { type: 'ended'; finish: Finish; next?: 'retry' | 'continue'; isAgentBusy: boolean }
  | { type: 'work-ended'; finish: Finish }
  | { type: 'steer'; messages: readonly Message[]; atOnceOnly: boolean }
  | { type: 'steered'; messages: readonly Message[] }
  | { type: 'stop'; finish: Finish; isAgentBusy: boolean }

/** One to restore a lost session or replace a dead process, and one more to rebuild the session if that fails too. */
const RETRIES = 2

export function firstState(phase: 'waiting' | 'listening'): TurnState {
  return {
    phase,
    entries: 0,
    retriesLeft: RETRIES,
    added: [],
    steering: [],
    finish: { kind: 'stop' },
    isStopped: false,
  }
}

export function nextState(state: TurnState, input: TurnInput): TurnState {
  const { phase, isStopped } = state
  if (phase === 'finished') return state
  switch (input.type) {
    case 'free':
      return phase === 'waiting' ? enter(state, 'preparing') : state
    case 'prepared':
      return enter(state, 'prompting')
    case 'ended':
      if (isStopped) return moveOn(state, input.isAgentBusy)
      if (input.next === 'continue') return enter(state, 'preparing')
      if (input.next === 'retry' && state.retriesLeft > 0) {
        return enter({ ...state, retriesLeft: state.retriesLeft - 1 }, 'preparing')
      }
      return moveOn({ ...state, finish: input.finish }, input.isAgentBusy)
    case 'work-ended':
      if (phase !== 'listening') return state
      return moveOn(isAnswer(state.finish) ? { ...state, finish: input.finish } : state, false)
    case 'handed-over':
      return enter(state, 'finished')
    case 'steer': {
      const { messages, atOnceOnly } = input
      return { ...state, steering: [...state.steering, ...messages.map((message) => ({ message, atOnceOnly }))] }
    }
    case 'steered': {
      const steering = state.steering.filter(({ message }) => !input.messages.includes(message))
      return { ...state, steering, added: [...state.added, ...input.messages] }
    }
    case 'stop': {
      if (isStopped) return state
      const stopped = { ...state, finish: input.finish, isStopped: true }
      // In the other phases something is under way, which ends soon and says so.
      return phase === 'waiting' ? moveOn(stopped, input.isAgentBusy) : stopped
    }
  }
}

/** The steering that waits for a prompt of its own. */
export function dueSteering({ steering }: TurnState): Message[] {
  return steering.filter(({ atOnceOnly }) => !atOnceOnly).map(({ message }) => message)
}

function moveOn(state: TurnState, isAgentBusy: boolean): TurnState {
  const due = dueSteering(state)
  if (due.length > 0 && isAnswer(state.finish)) {
    return enter({ ...state, steering: [], added: [...state.added, ...due] }, 'preparing')
  }
  return enter(state, isAgentBusy ? 'listening' : 'finished')
}

function enter(state: TurnState, phase: TurnState['phase']): TurnState {
  return { ...state, phase, entries: state.entries + 1 }
}

export function isAnswer({ kind }: Finish): boolean {
  return kind === 'stop' || kind === 'max-tokens'
}
