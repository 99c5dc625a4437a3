import { keepNewest } from '@dsh-llm-acp/base'
import { asArray, asObject, type CallReport, type Json } from '@dsh-llm-acp/dialects'
import { clipInput } from '../clip.ts'
import { LIMITS } from '../limits.ts'
import { hasFields, inputOf, type AgentCall } from './agent-call.ts'
import type { Card } from './card.ts'
import { workdirOf } from './read-arguments.ts'

/** One action of the agent. */
export interface Tracked {
  /** The agent's ids for it. A permission request may have one of its own. */
  readonly ids: [string, ...string[]]
  readonly call: AgentCall
  readonly card: Card
  readonly prompt: number
  readonly marks: Set<string>
  decision?: 'pending' | 'allowed' | 'rejected'
  /** Set while it may be only a repeated report of this ended call. It gets no card until it proves to be new. */
  echoOf?: Ended
  /** Its card closed before it ended, so its end is told as that of a task. */
  inBackground?: boolean
  changeReported?: boolean
}

interface Ended {
  prompt: number
  /** Hashes of what its reports said, by which a new call under the same id is told from a repeated report. */
  marks: Set<string>
  hadStart: boolean
}

type Found = { tracked: Tracked } | { isNew: true; echoOf?: Ended } | undefined

const MAX_MARKS = 64

/** Decides which action a report is about, for one agent session. Agents repeat reports, reorder them and reuse ids. */
export class CallLedger {
  /** The number of the current prompt. */
  prompt = 0
  /** Output of the client's terminals that no call has named yet. */
  readonly terminals = new Map<string, { output: string; exitCode?: number }>()
  readonly #running = new Map<string, Tracked>()
  readonly #ended = new Map<string, Ended>()
  /** This prompt's calls that began with a permission request. */
  readonly #askedFirst = new Set<Tracked>()

  running(): Set<Tracked> {
    return new Set(this.#running.values())
  }

  isRunning(id: unknown): boolean {
    return typeof id === 'string' && this.#running.has(id)
  }

  /** `undefined` for a late or repeated report of a call that is over. */
  find(id: string, report: Json, source: CallReport['source']): Found {
    const tracked = this.#running.get(id)
    if (tracked) return this.#isSuperseded(tracked, report, source) ? { isNew: true } : { tracked }
    const ended = this.#ended.get(id)
    if (!ended || contradicts(ended.marks, report, source)) return { isNew: true }
    if (source === 'tool_call_update') return undefined
    if (source === 'tool_call' && !ended.hadStart) {
      ended.hadStart = true
      return undefined
    }
    if (ended.prompt !== this.prompt) return { isNew: true }
    const isOver = source === 'tool_call' && (report.status === 'completed' || report.status === 'failed')
    return isOver ? undefined : { isNew: true, echoOf: ended }
  }

  record(id: string, tracked: Tracked, report: Json, source: CallReport['source']): void {
    const { ids, call, marks, echoOf } = tracked
    if (!ids.includes(id)) ids.push(id)
    for (const known of ids) this.#running.set(known, tracked)
    if (source === 'permission' && call.sources.size === 0) this.#askedFirst.add(tracked)
    call.merge(id, report, source)
    for (const [key, value] of marksOf(report, source)) if (marks.size < MAX_MARKS) marks.add(key).add(value)
    const isAskedAgain = echoOf?.hadStart && call.sources.has('tool_call') && call.sources.has('permission')
    if (echoOf && (call.hasEnded || isAskedAgain || contradicts(echoOf.marks, report, source))) delete tracked.echoOf
  }

  /** The same action under another id: the call that a request is about, or the request that came before a call. */
  twinOf(tracked: Tracked): Tracked | undefined {
    const { call, card } = tracked
    const isRequest = call.sources.has('permission')
    if (card.state !== 'waiting' || tracked.echoOf || (isRequest && call.sources.size > 1)) return undefined
    const mayPair = ({ call: other, card: { state }, decision }: Tracked): boolean => {
      if (isRequest) return decision === undefined && state !== 'closed' && !other.hasEnded
      // A request that was reported on under its own id is an action by itself, unless its start is still to come.
      const lacksThisStart = call.sources.has('tool_call') && !other.sources.has('tool_call')
      return other.sources.size === 1 || (lacksThisStart && (!other.hasEnded || decision === 'rejected'))
    }
    for (const other of isRequest ? this.#running.values() : this.#askedFirst) {
      if (other !== tracked && mayPair(other) && isSameAction(call, other.call)) return other
    }
    return undefined
  }

  /** Forgets a call that turned out to be its twin. */
  withdraw(tracked: Tracked): void {
    this.#askedFirst.delete(tracked)
    this.#running.delete(tracked.ids[0])
  }

  end(tracked: Tracked): void {
    const { ids, prompt, marks, call, decision } = tracked
    if (decision !== 'rejected') this.#askedFirst.delete(tracked)
    for (const id of ids) {
      if (this.#running.get(id) === tracked) this.#running.delete(id)
      this.#ended.delete(id)
      this.#ended.set(id, { prompt, marks, hadStart: call.sources.has('tool_call') })
    }
    keepNewest(this.#ended, LIMITS.endedCalls)
  }

  endPrompt(): void {
    this.prompt += 1
    this.#askedFirst.clear()
    // Calls that are known to be running are forgotten last.
    const isKnown = ({ inBackground, call }: Tracked): number =>
      Number(inBackground === true && call.status !== 'pending')
    const unfinished = [...this.running()].sort((first, second) => isKnown(first) - isKnown(second))
    for (const tracked of unfinished.slice(0, -LIMITS.carried)) this.end(tracked)
  }

  /** A call whose card has closed may never be ended by the agent, which may then use its id again. */
  #isSuperseded({ call, card, prompt, decision, marks }: Tracked, report: Json, source: CallReport['source']): boolean {
    if (card.state !== 'closed' || source === 'tool_call_update') return false
    if (source === 'permission' && decision === 'rejected') return true
    const isRestart = source === 'tool_call' && call.sources.has('tool_call')
    return (isRestart && prompt !== this.prompt) || contradicts(marks, report, source)
  }
}

function isSameAction(first: AgentCall, second: AgentCall): boolean {
  const same = (read: (call: AgentCall) => unknown): boolean =>
    JSON.stringify(read(first)) === JSON.stringify(read(second))
  const [here, there] = [workdirOf(first.input), workdirOf(second.input)]
  if (here && there && here !== there) return false
  if (first.commands.length > 0 || second.commands.length > 0) return same(({ commands }) => commands)
  if (first.diffs.length > 0 && second.diffs.length > 0) return same(({ diffs }) => diffs)
  if (hasFields(first.input) && hasFields(second.input)) return same(({ input }) => input)
  return first.paths.size > 0 && same(({ kind, paths }) => [kind, ...paths])
}

function contradicts(marks: ReadonlySet<string>, report: Json, source: CallReport['source']): boolean {
  return marks.size < MAX_MARKS && marksOf(report, source).some(([key, value]) => marks.has(key) && !marks.has(value))
}

/** For each thing that identifies a call, a mark for its name and one for its value. */
function marksOf(report: Json, source: CallReport['source']): [string, string][] {
  const fields: [string, unknown][] = [
    ['title', source === 'tool_call' ? report.title : undefined],
    ['location', asObject(asArray(report.locations)[0]).path],
    ...Object.entries(inputOf(report.rawInput)).map(([key, value]): [string, unknown] => [`.${key}`, value]),
  ]
  return fields
    .filter(([, value]) => value !== undefined)
    .slice(0, MAX_MARKS)
    .map(([key, value]) => [hash(key), hash(key + JSON.stringify(clipInput({ value }, String).input))])
}

function hash(text: string): string {
  let sum = 0
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0
  return `${text.length}:${sum}`
}
