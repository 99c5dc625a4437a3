import { CallLedger } from './calls/call-ledger.ts'
import { TaskList } from './task-list.ts'
import type { TokenTotals } from './turn-event.ts'

/** What outlives a prompt in one agent session. Only translators read and change it. */
export interface SessionMemory {
  readonly calls: CallLedger
  readonly tasks: TaskList
  /** The latest totals of an agent that counts for its whole session. */
  totals?: TokenTotals
  /** The end of the latest text or thought, unless a card or an image has come since. */
  lastWords?: { type: 'text' | 'reasoning'; ending: string }
}

export function createSessionMemory(): SessionMemory {
  return { calls: new CallLedger(), tasks: new TaskList() }
}
