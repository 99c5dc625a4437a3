import type { DshAgent, DshContext, DshEvent, DshSession } from './dsh.ts'
import { unsupportedHost } from './limitations.ts'
import { texts } from './texts.ts'

export interface SessionFacts {
  /** The ids of messages whose turn failed or was cancelled. */
  interrupted: Set<string>
  planning: boolean
  presetName: string | undefined
  /** The ids of the messages that the latest turn has taken in. */
  turnMessages: string[]
}

interface Reading extends SessionFacts {
  eventsRead: number
  /** Set once `followLog` keeps it up to date. */
  isFollowed?: true
}

const readings = new WeakMap<DshSession, Reading>()

/** What the session's log says. Each event is read once. */
export function sessionFacts(session: DshSession): SessionFacts {
  const reading = readingOf(session)
  if (reading.isFollowed) return reading
  const events = session.snapshotEvents?.(reading.eventsRead) ?? session.events?.slice(reading.eventsRead)
  // Without the log, a preset that narrows the sandbox mode would go unseen.
  if (!events) throw unsupportedHost(texts.logUnreadable())
  read(reading, events)
  return reading
}

/** dsh has deprecated `snapshotEvents`. Without it, this fetches the log once, and then reads each event as it comes. */
export async function followLog(ctx: DshContext, agent: DshAgent): Promise<void> {
  const { session } = agent
  const query = ctx.get('sessionQuery')
  if (session.snapshotEvents || session.events || readingOf(session).isFollowed || !query) return
  const reading = readingOf(session)
  const meanwhile: DshEvent[] = []
  const stop = agent.ctx.on('session/event', (from, event) => {
    if (from !== session) return
    if (reading.isFollowed) read(reading, [event])
    else meanwhile.push(event)
  })
  try {
    const log = await query.observeSession(session.id, { projectionMode: 'none' })
    read(reading, [...log.events, ...meanwhile])
    log[Symbol.dispose]()
    reading.isFollowed = true
  } catch (error) {
    stop()
    throw error
  }
}

function readingOf(session: DshSession): Reading {
  const reading = readings.get(session) ?? {
    interrupted: new Set<string>(),
    planning: false,
    presetName: undefined,
    eventsRead: 0,
    turnMessages: [],
  }
  readings.set(session, reading)
  return reading
}

function read(reading: Reading, events: readonly DshEvent[]): void {
  for (const event of events) {
    if (event.seq < reading.eventsRead) continue
    reading.eventsRead = event.seq + 1
    if (event.type === 'plan/mode') reading.planning = event.data.active
    if (event.type === 'permission/preset') reading.presetName = event.data.preset
    if (event.type === 'user/message') reading.turnMessages.push(event.data.id)
    if (event.type === 'turn/start') reading.turnMessages = []
    if (event.type === 'turn/end' && !['completed', 'max-tokens'].includes(event.data.reason.kind)) {
      for (const id of reading.turnMessages) reading.interrupted.add(id)
    }
  }
}
