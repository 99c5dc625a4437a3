import type { QuotaMeter } from '@dsh-llm-acp/base'
import type { Choice } from '../views.ts'

/** What `<acp-conversation-bar>` shows of one conversation. */
export interface ConversationView {
  /** The agent's name. */
  name: string
  options: readonly ConversationOption[]
  /** One amount for each currency. */
  cost: readonly { amount: number; currency: string }[]
  tokens?: Record<'input' | 'cachedRead' | 'cachedWrite' | 'output', number>
  quota: readonly QuotaMeter[]
  /** The shell line that continues the conversation in the agent's terminal. */
  resumeCommand?: string
  /** It is empty, so it can take one of the agent's own sessions. */
  canImport: boolean
  /** Its latest turn has failed. */
  canContinue: boolean
}

export interface ConversationOption extends Choice {
  description?: string
  type: 'select' | 'boolean'
  current: string | boolean | undefined
  choices: readonly Choice[]
}

export interface SessionView {
  id: string
  title?: string
  /** In milliseconds since the epoch. */
  updatedAt?: number
}

/** What the bar's controls do. A method that rejects has its error shown. */
export interface ConversationActions {
  setOption(id: string, value: string | boolean): Promise<unknown>
  listSessions(cursor: string | undefined): Promise<{ sessions: SessionView[]; nextCursor?: string }>
  importSession(session: SessionView): Promise<unknown>
  /** The user is about to go on in the terminal. */
  handOver(): Promise<unknown>
  continue(): Promise<unknown>
}
