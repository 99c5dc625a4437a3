import type { Locale } from '@dsh-llm-acp/base'
import type { Task, ToolResult, TurnEvent } from '@dsh-llm-acp/provider'

/** What a conversation's agent is doing just now. None of it is stored. */
export interface LiveView {
  calls: LiveCall[]
  tasks: LiveTask[]
  notices: LiveNotice[]
  /** Its background work can be ended only as a whole, by closing its agent session. */
  canStopAll: boolean
}

/** A call that is running. */
export interface LiveCall {
  id: string
  label: string
  /** The end of its output so far. */
  output: string
  /** The call's own card shows the output. */
  isInCard: boolean
}

export interface LiveTask extends Pick<Task, 'id' | 'kind' | 'label' | 'state' | 'callId'> {
  canStop: boolean
  /** Its latest calls. One without an outcome is running. */
  calls: { id: string; label: string; outcome?: ToolResult['outcome'] }[]
}

export interface LiveNotice {
  id: number
  severity: Extract<TurnEvent, { type: 'notice' }>['severity']
  text: Record<Locale, string>
}
