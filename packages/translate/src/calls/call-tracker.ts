import { keepNewest } from '@dsh-llm-acp/base'
import { asString, type CallReport, type Json } from '@dsh-llm-acp/dialects'
import { clipText, type Mask } from '../clip.ts'
import { LIMITS } from '../limits.ts'
import { subjectOf } from '../permission/subject-of.ts'
import type { SessionMemory } from '../session-memory.ts'
import type { Timeline } from '../timeline.ts'
import type { PermissionSubject, TranslatorSettings } from '../translator-types.ts'
import type { Todo } from '../turn-event.ts'
import { AgentCall } from './agent-call.ts'
import type { CallLedger, Tracked } from './call-ledger.ts'
import { CallTasks } from './call-tasks.ts'
import { Card } from './card.ts'
import { awaitsArguments, fillsCard } from './choose-card.ts'
import { findBridgedTool } from './find-bridged-tool.ts'

interface Surroundings {
  timeline: Timeline
  memory: SessionMemory
  mask: Mask
  onTodos(todos: Todo[]): void
  onCall(): void
}

const CHANGING_KINDS = new Set(['edit', 'delete', 'move'])

/** Follows the tool calls of one prompt, and decides when each card opens and closes. */
export class CallTracker {
  sawRejection = false
  calledTools = false
  readonly #options: TranslatorSettings
  readonly #around: Surroundings
  readonly #ledger: CallLedger
  readonly #tasks: CallTasks
  readonly #bridgedTool: (call: AgentCall) => string | undefined
  /** Some agents announce a cancelled call once more, to give the reason for its end. */
  readonly #interruptedIds = new Set<string>()
  #isOver = false

  constructor(options: TranslatorSettings, around: Surroundings) {
    this.#options = options
    this.#around = around
    this.#ledger = around.memory.calls
    this.#tasks = new CallTasks(around.memory.tasks, around.timeline, options)
    this.#bridgedTool = findBridgedTool(options)
  }

  update(id: string, report: Json, source: 'tool_call' | 'tool_call_update'): void {
    if (source === 'tool_call' && this.#interruptedIds.has(id)) return
    if (source === 'tool_call_update' && this.#tasks.update(id, report.status)) return
    const tracked = this.#merge(id, report, source)
    if (!tracked || tracked.echoOf) return
    const { call, card } = tracked
    if (call.hasEnded) {
      this.#checkChange(tracked)
      if (card.state !== 'waiting' || call.subagent || !awaitsArguments(call)) this.#settle(tracked)
    } else if (
      call.facts.inputIsFinal ||
      ((call.status === 'in_progress' || call.output.live.isWaiting) && fillsCard(call))
    ) {
      if (!call.subagent) card.open()
      else if (card.state !== 'closed') this.#tasks.start(tracked)
    }
    this.#showOutput(tracked)
  }

  permission(report: Json): PermissionSubject {
    const id = asString(report.toolCallId) ?? crypto.randomUUID()
    const tracked = (!this.#isOver && this.#merge(id, report, 'permission')) || this.#mergeUnseen(id, report)
    const { call, card } = tracked
    tracked.decision = 'pending'
    if (!call.subagent && !tracked.echoOf) card.open()
    return subjectOf(call, this.#around.mask, {
      callId: card.state === 'open' ? card.id : undefined,
      card: card.name,
      bridged: this.#bridgedTool(call),
      decide: (decision) => {
        tracked.decision = decision
        if (this.#isOver) return
        if (decision === 'allowed') return call.subagent && !call.hasEnded ? this.#tasks.start(tracked) : undefined
        this.sawRejection = true
        delete tracked.echoOf
        card.close('refused')
        if (call.subagent) this.#tasks.end(tracked, 'stopped')
      },
    })
  }

  terminal(terminalId: string, report: { output?: string; exitCode?: number }): void {
    for (const tracked of this.#ledger.running()) {
      if (!tracked.call.terminalIds.has(terminalId)) continue
      tracked.call.output.addTerminal(report)
      return this.#showOutput(tracked)
    }
    const { terminals } = this.#ledger
    const earlier = terminals.get(terminalId)
    const output = clipText((earlier?.output ?? '') + (report.output ?? ''), this.#around.mask)
    terminals.set(terminalId, { output, exitCode: report.exitCode ?? earlier?.exitCode })
    keepNewest(terminals, LIMITS.carried)
  }

  release(cardId: string): void {
    for (const tracked of this.#ledger.running()) {
      const { card, decision } = tracked
      if (card.id === cardId && card.state === 'open' && decision !== 'pending') this.#toBackground(tracked)
    }
  }

  interrupt(): void {
    for (const { card, ids } of this.#ledger.running()) {
      if (card.state !== 'open') continue
      card.close('cancelled')
      for (const id of ids) this.#interruptedIds.add(id)
    }
  }

  closeAll(interrupted: boolean): void {
    if (this.#isOver) return
    this.#isOver = true
    const current = [...this.#ledger.running()].filter(({ prompt }) => prompt === this.#ledger.prompt)
    for (const tracked of current) this.#leave(tracked, interrupted)
    this.#tasks.endUnfollowed(interrupted ? 'stopped' : 'completed')
    this.#ledger.endPrompt()
  }

  /** The prompt has ended before the call. The ledger keeps the call if the agent may yet report on it. */
  #leave(tracked: Tracked, interrupted: boolean): void {
    const { call, card, decision } = tracked
    if (tracked.echoOf) card.discard()
    if (tracked.echoOf || decision === 'rejected') return this.#ledger.end(tracked)
    if (call.hasEnded) return this.#settle(tracked)
    if (interrupted) {
      card.close('cancelled')
      this.#tasks.end(tracked, 'stopped')
      tracked.inBackground = false
    } else if (card.state === 'closed') {
      return
    } else if (call.status === 'in_progress' && (call.kind === 'execute' || call.subagent)) {
      this.#toBackground(tracked)
    } else {
      card.close(call.kind === 'execute' ? 'background' : 'unknown')
      this.#tasks.end(tracked, 'stopped')
      // It is not known to be running, so it is no task. Should it end after all, its result is still told.
      tracked.inBackground = true
    }
  }

  #create(id: string, echoOf?: Tracked['echoOf']): Tracked {
    const call = new AgentCall(this.#options)
    const card = new Card(call, this.#around.timeline, this.#options, () => {
      this.#around.onCall()
      if (call.hasEnded) this.#settle(tracked)
      else this.#showOutput(tracked)
    })
    const tracked: Tracked = { ids: [id], call, card, prompt: this.#ledger.prompt, marks: new Set(), echoOf }
    this.calledTools = true
    return tracked
  }

  #merge(id: string, report: Json, source: CallReport['source']): Tracked | undefined {
    const found = this.#ledger.find(id, report, source)
    if (!found) return undefined
    let tracked = 'tracked' in found ? found.tracked : this.#create(id, found.echoOf)
    this.#ledger.record(id, tracked, report, source)
    const twin = this.#ledger.twinOf(tracked)
    if (twin) {
      this.#ledger.withdraw(tracked)
      tracked.card.discard()
      this.#ledger.record(id, twin, report, source)
      if (tracked.call.sources.has('tool_call')) twin.call.sources.add('tool_call')
      tracked = twin
    }

    const { call, card } = tracked
    if (call.facts.parent !== undefined) card.parent = this.#around.memory.tasks.identify(call.facts.parent)
    for (const terminalId of call.terminalIds) {
      call.output.addTerminal(this.#ledger.terminals.get(terminalId) ?? {})
      this.#ledger.terminals.delete(terminalId)
    }
    if (this.#bridgedTool(call)) card.discard()
    // The host shows nothing past an open card, and a subagent's inner calls come while its own is open.
    else if (call.subagent || tracked.echoOf) card.defer()
    return tracked
  }

  /** A request that comes after the prompt's end still needs an answer, but gets no card. */
  #mergeUnseen(id: string, report: Json): Tracked {
    const tracked = this.#create(id)
    tracked.card.discard()
    tracked.call.merge(id, report, 'permission')
    return tracked
  }

  #showOutput({ call, card, inBackground }: Tracked): void {
    // A call that starts a command in the background only prints that it has done so.
    if (call.facts.background) return
    const text = card.state === 'open' || (inBackground && card.wasShown) ? call.output.live.take() : ''
    if (text) this.#options.emit({ type: 'tool-output', id: card.id, text })
  }

  #toBackground(tracked: Tracked): void {
    tracked.inBackground = true
    tracked.card.close('background')
    this.#tasks.start(tracked)
  }

  /** The agent has ended the call. */
  #settle(tracked: Tracked): void {
    const { call, card, decision, inBackground } = tracked
    if (call.subagent && card.state === 'waiting') this.#tasks.start(tracked)
    // Showing a card settles its call.
    if (card.state === 'waiting') return card.open()
    const result = card.result()
    const wentOn = call.facts.background === true && !result.isError && decision !== 'rejected'
    // Only a terminal of the agent's own tells of the end of a command that it started in the background.
    if (wentOn && call.output.terminalState === 'running') return this.#toBackground(tracked)

    this.#ledger.end(tracked)
    tracked.inBackground = false
    card.close(wentOn ? 'background' : undefined)
    // Its card says that it was refused, which would hide that the command has run all the same.
    if (decision === 'rejected' && result.exitCode === 0 && !result.isError) {
      new Card(call, this.#around.timeline, this.#options, () => {}).close()
    }
    if (inBackground) this.#tasks.end(tracked, result.isError ? 'failed' : 'completed', wentOn ? undefined : result)
    else if (call.subagent && decision !== 'rejected') this.#tasks.callEnded(tracked, result.isError)
    if (call.todos && !result.isError && !this.#bridgedTool(call)) this.#around.onTodos(call.todos)
  }

  #checkChange(tracked: Tracked): void {
    const { call, card, decision, changeReported } = tracked
    const isChange = CHANGING_KINDS.has(call.kind) || call.diffs.length > 0
    if (!isChange || changeReported || decision === 'allowed' || this.#bridgedTool(call) || card.result().isError)
      return
    tracked.changeReported = true
    this.#options.onUnapprovedChange?.({ title: card.title, paths: [...call.paths] })
  }
}
