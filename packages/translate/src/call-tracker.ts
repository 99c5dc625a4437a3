import { asString, type CallReport, type Json } from '@dsh-llm-acp/dialects'
import { AgentCall } from './agent-call.ts'
import { Card } from './card.ts'
import { fillsCard } from './choose-card.ts'
import type { Mask } from './clip.ts'
import { SubagentNotes } from './subagent-notes.ts'
import { summarizeCall } from './summarize-call.ts'
import type { Timeline } from './timeline.ts'
import type { PermissionSubject, TranslatorOptions } from './translator-types.ts'
import type { Todo } from './turn-event.ts'

interface Tracked {
  call: AgentCall
  card: Card
  decision?: 'allowed' | 'rejected'
  released?: boolean
}

interface Surroundings {
  timeline: Timeline
  mask: Mask
  onTodos(todos: Todo[]): void
}

const CHANGING_KINDS = new Set(['edit', 'delete', 'move'])

/** Follows the tool calls of one prompt, and decides when each card opens and closes. */
export class CallTracker {
  sawRejection = false
  readonly #options: TranslatorOptions
  readonly #around: Surroundings
  readonly #subagents: SubagentNotes
  readonly #bridgedTools: ReadonlyMap<string, string>
  /** By the agent's id, until the agent ends them. A card may close earlier. */
  readonly #running = new Map<string, Tracked>()
  readonly #ended = new Set<string>()
  readonly #idPrefix = `acp_${crypto.randomUUID().replaceAll('-', '').slice(0, 24)}_`
  #count = 0
  #isOver = false

  constructor(options: TranslatorOptions, around: Surroundings) {
    const { bridge, subagentNotes } = options
    this.#options = options
    this.#around = around
    this.#bridgedTools = new Map(bridge?.tools.map((tool) => [plainName(`${bridge.server}__${tool}`), tool]))
    this.#subagents = new SubagentNotes((text) => subagentNotes !== false && around.timeline.note(text))
  }

  update(id: string, report: Json, source: 'tool_call' | 'tool_call_update'): void {
    if (!this.#running.has(id)) {
      // Some models number their calls afresh at each step, so a new start under an old id is a new call.
      const isStart = source === 'tool_call' && report.status !== 'completed' && report.status !== 'failed'
      if (!isStart && (this.#ended.has(id) || this.#subagents.update(id, report.status))) return
    }
    const tracked = this.#merge(id, report, source)
    const { call } = tracked
    if (call.hasEnded) this.#end(id, tracked)
    else if (call.inputIsFinal || (call.status === 'in_progress' && fillsCard(call))) this.#start(tracked)
  }

  permission(report: Json): PermissionSubject {
    const id = asString(report.toolCallId) ?? crypto.randomUUID()
    const isLate = this.#isOver || (this.#ended.has(id) && !this.#running.has(id))
    const earlierKind = this.#running.get(id)?.call.kind
    const tracked = isLate ? this.#mergeUnseen(id, report) : this.#merge(id, report, 'permission')
    const { call, card } = tracked
    if (!call.subagent) card.open()

    const isOnlyEdit = call.kind === 'edit' && earlierKind !== 'execute' && call.pathsAreComplete
    return {
      callId: card.isOpen ? card.id : undefined,
      card: card.name,
      kind: call.kind,
      summary: summarizeCall(call, this.#around.mask),
      editedPaths: isOnlyEdit ? [...call.paths] : [],
      bridged: this.#bridgedTool(call),
      decide: (decision) => {
        tracked.decision = decision
        if (this.#isOver) return
        if (decision === 'allowed') return this.#subagents.start(call)
        this.sawRejection = true
        card.close(true, 'Permission was refused.')
      },
    }
  }

  release(cardId: string): void {
    for (const tracked of this.#running.values()) {
      if (tracked.card.id !== cardId || !tracked.card.isOpen) continue
      tracked.released = true
      tracked.card.close(false, 'Still running in the background.')
    }
  }

  closeAll(interrupted: boolean): void {
    this.#isOver = true
    for (const { call, card, decision } of this.#running.values()) {
      if (interrupted) card.close(true, 'Interrupted. If it had started, the command may still be running.')
      else if (call.kind === 'execute') card.close(false, 'The turn ended first; the command may still be running.')
      else card.close(true, 'The turn ended without a result for this call.')
      if (interrupted && decision !== 'rejected') this.#subagents.end(call, true)
    }
    this.#running.clear()
  }

  #create(id: string): Tracked {
    const call = new AgentCall(id, this.#options.dialect, this.#around.mask)
    this.#count += 1
    return { call, card: new Card(this.#idPrefix + this.#count, call, this.#around.timeline, this.#options) }
  }

  #merge(id: string, report: Json, source: CallReport['source']): Tracked {
    const tracked = this.#running.get(id) ?? this.#create(id)
    const { call, card } = tracked
    this.#running.set(id, tracked)
    call.merge(report, source)
    if (call.parent !== undefined) this.#subagents.identify(call.parent)
    if (this.#bridgedTool(call)) card.discard()
    // The host shows nothing past an open card, and a subagent's inner calls come while its own is open.
    else if (call.subagent) card.defer()
    return tracked
  }

  /** A request about a call that is over still needs an answer, but gets no second card. */
  #mergeUnseen(id: string, report: Json): Tracked {
    const tracked = this.#create(id)
    tracked.card.discard()
    tracked.call.merge(report, 'permission')
    return tracked
  }

  #start({ call, card }: Tracked): void {
    if (call.subagent) this.#subagents.start(call)
    else card.open()
  }

  #end(id: string, { call, card, decision, released }: Tracked): void {
    this.#running.delete(id)
    this.#ended.add(id)
    const failed = call.status === 'failed' || call.output.failed
    if (decision !== 'rejected') this.#subagents.end(call, failed)
    card.close(failed)
    if (released) this.#around.timeline.note(`[${failed ? 'failed' : 'finished'}: ${call.title}]`)
    if (failed || this.#bridgedTool(call)) return
    if (call.todos) this.#around.onTodos(call.todos)
    if (decision !== 'allowed' && (CHANGING_KINDS.has(call.kind) || call.output.diffs.length > 0)) {
      this.#options.onUnapprovedChange?.({ title: call.title, paths: [...call.paths] })
    }
  }

  #bridgedTool({ mcpTool }: AgentCall): string | undefined {
    return mcpTool && this.#bridgedTools.get(plainName(mcpTool))
  }
}

/** Agents replace the characters that their model does not accept in a tool's name. */
function plainName(name: string): string {
  return name.replaceAll(/[^\w-]/g, '_')
}
