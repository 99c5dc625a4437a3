import type { FailedTurn } from '@dsh-llm-acp/manager/conversations'
import type { DshAgent, DshContext, DshEvent, DshSession } from './dsh.ts'
import { unsupportedHost } from './limitations.ts'
import { needsAnswer } from './read-message.ts'
import { texts } from './texts.ts'

/** The id of a notice of ours starts with this if its turn resends the messages of the failed turn before it. */
export const RESEND = 'llm-acp-resend-'

export interface SessionFacts {
  /** The ids of messages whose turn failed or was cancelled. */
  interrupted: Set<string>
  planning: boolean
  presetName: string | undefined
  /** The ids of the messages that the latest turn has taken in. */
  turnMessages: string[]
  /** It has had no turn. */
  isBlank: boolean
  /** The latest turn, if it has failed. */
  failed?: FailedTurn
}

interface Reading extends SessionFacts {
  eventsRead: number
  /** What is known so far of the latest turn, and of the one before it. */
  turn: Pick<FailedTurn, 'messageIds' | 'hasWorked'>
  earlierTurn?: Reading['turn']
  route?: string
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
    isBlank: true,
    turn: { messageIds: [], hasWorked: false },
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
    if (event.type === 'request/header') reading.route = event.data.header?.config?.provider
    readTurn(reading, event)
  }
}

function readTurn(reading: Reading, event: DshEvent): void {
  const { turn, route } = reading
  if (event.type === 'turn/start') {
    const next = { messageIds: [], hasWorked: false }
    Object.assign(reading, { turn: next, earlierTurn: turn, turnMessages: [], isBlank: false, failed: undefined })
  } else if (event.type === 'assistant/message') {
    turn.hasWorked = true
  } else if (event.type === 'user/message') {
    const { id } = event.data
    const resent = id.startsWith(RESEND) ? (reading.earlierTurn?.messageIds ?? []) : []
    for (const each of resent) reading.interrupted.delete(each)
    reading.turnMessages.push(...resent, id)
    turn.messageIds.push(...resent, ...(needsAnswer(event.data) ? [id] : []))
  } else if (event.type === 'turn/end') {
    const { kind, error } = event.data.reason
    if (kind === 'completed' || kind === 'max-tokens') return
    for (const id of reading.turnMessages) reading.interrupted.add(id)
    // `interrupted` is how dsh closes a turn that it was killed in.
    if (kind === 'error' || kind === 'interrupted')
      reading.failed = { ...turn, id: event.seq, code: error?.code ?? '', route }
  }
}
