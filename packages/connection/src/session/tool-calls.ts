import type { SessionUpdate } from '@agentclientprotocol/sdk'
import { keepNewest } from '@dsh-llm-acp/base'

const MAX_REMEMBERED = 2000

export type CallUpdate = Extract<SessionUpdate, { sessionUpdate: 'tool_call' | 'tool_call_update' }>

export interface KnownCall {
  id: string
  /** Counts the stretches of work. */
  stretch: number
  title?: string
  kind?: string
  status?: string
  hasTerminal?: boolean
}

export function isCallUpdate(update: SessionUpdate): update is CallUpdate {
  return update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update'
}

/** Remembers which stretch of work began each tool call, since a command may outlive it and report during the next. */
export class ToolCalls {
  readonly #calls = new Map<string, KnownCall>()
  #stretch = 0

  /** The calls of the latest stretch that have not ended. */
  get open(): KnownCall[] {
    return [...this.#calls.values()].filter(
      ({ stretch, status }) => stretch === this.#stretch && status !== 'completed' && status !== 'failed',
    )
  }

  /** The commands, of any stretch, that are said to be running. */
  get runningCommands(): KnownCall[] {
    return [...this.#calls.values()].filter(({ kind, status }) => kind === 'execute' && status === 'in_progress')
  }

  /** ACP does not say which call a new terminal is for. It is known if only one command call is without one. */
  takeCommandCall(): string | undefined {
    const [call, other] = this.open.filter(({ kind, hasTerminal }) => kind === 'execute' && !hasTerminal)
    if (!call || other) return undefined
    call.hasTerminal = true
    return call.id
  }

  has(id: string): boolean {
    return this.#calls.has(id)
  }

  startStretch(): void {
    this.#stretch++
  }

  /** An id that is announced again belongs to a new call: some agents count from one in every prompt. */
  isNew(update: CallUpdate): boolean {
    return update.sessionUpdate === 'tool_call' || !this.#calls.has(update.toolCallId)
  }

  /** Makes the call part of the latest stretch. */
  claim(id: string): KnownCall {
    const known = this.#calls.get(id)
    if (known?.stretch === this.#stretch) return known
    const call = { id, stretch: this.#stretch }
    this.#calls.delete(id)
    this.#calls.set(id, call)
    keepNewest(this.#calls, MAX_REMEMBERED)
    return call
  }

  /** Records the update, and says whether its call belongs to the latest stretch. */
  read(update: CallUpdate): boolean {
    const call = (!this.isNew(update) && this.#calls.get(update.toolCallId)) || this.claim(update.toolCallId)
    call.title = update.title ?? call.title
    call.kind = update.kind ?? call.kind
    call.status = update.status ?? call.status
    call.hasTerminal ||= Array.isArray(update.content) && update.content.some((part) => part?.type === 'terminal')
    return call.stretch === this.#stretch
  }
}
