import type { AgentCall } from './agent-call.ts'

/** Says once when each subagent starts, and once when it ends. */
export class SubagentNotes {
  readonly #note: (text: string) => void
  readonly #started = new WeakSet<AgentCall>()
  /** The labels of subagents that outlive the call that started them, and whose id is not known yet. */
  readonly #unidentified: string[] = []
  readonly #labelsById = new Map<string, string>()

  constructor(note: (text: string) => void) {
    this.#note = note
  }

  start(call: AgentCall): void {
    if (!call.subagent || call.subagent.marks === 'end' || this.#started.has(call)) return
    this.#started.add(call)
    if (call.subagent.marks === 'start') this.#unidentified.push(labelOf(call))
    this.#note(`[subagent started: ${labelOf(call)}]`)
  }

  end(call: AgentCall, failed: boolean): void {
    if (!call.subagent) return
    if (!failed) this.start(call)
    if (failed || call.subagent.marks !== 'start') this.#noteEnd(labelOf(call), failed)
  }

  /** An inner call gives away its subagent's id. Subagents are taken to begin work in the order of their start. */
  identify(id: string): void {
    if (!this.#labelsById.has(id)) this.#labelsById.set(id, this.#unidentified.shift() ?? 'subagent')
  }

  /** Takes an update that is addressed to a subagent rather than to a call; `false` for any other. */
  update(id: string, status: unknown): boolean {
    const label = this.#labelsById.get(id)
    if (label === undefined) return false
    if (label !== '' && (status === 'completed' || status === 'failed')) {
      this.#labelsById.set(id, '')
      this.#noteEnd(label, status === 'failed')
    }
    return true
  }

  #noteEnd(label: string, failed: boolean): void {
    this.#note(`[subagent ${failed ? 'failed' : 'finished'}: ${label}]`)
  }
}

function labelOf(call: AgentCall): string {
  return call.subagent?.label ?? call.title
}
