import type { DshSession } from './dsh.ts'
import { unsupportedHost } from './limitations.ts'

export interface SessionFacts {
  /** The ids of messages whose turn failed or was cancelled. */
  interrupted: Set<string>
  planning: boolean
  presetName: string | undefined
}

interface Reading extends SessionFacts {
  eventsRead: number
  turnMessages: string[]
}

const readings = new WeakMap<DshSession, Reading>()

/** What the session's log says. Each event is read once. */
export function sessionFacts(session: DshSession): SessionFacts {
  const reading = readings.get(session) ?? {
    interrupted: new Set<string>(),
    planning: false,
    presetName: undefined,
    eventsRead: 0,
    turnMessages: [],
  }
  readings.set(session, reading)
  const events = session.snapshotEvents?.(reading.eventsRead) ?? session.events?.slice(reading.eventsRead)
  // Without the log, a preset that narrows the sandbox mode would go unseen.
  if (!events) throw new Error(unsupportedHost("a conversation's log cannot be read").message)
  for (const event of events) {
    if (event.type === 'plan/mode') reading.planning = event.data.active
    if (event.type === 'permission/preset') reading.presetName = event.data.preset
    if (event.type === 'user/message') reading.turnMessages.push(event.data.id)
    if (event.type === 'turn/start') reading.turnMessages = []
    if (event.type === 'turn/end' && !['completed', 'max-tokens'].includes(event.data.reason.kind)) {
      for (const id of reading.turnMessages) reading.interrupted.add(id)
    }
  }
  reading.eventsRead += events.length
  return reading
}
