import type { SubagentUpdate } from '@agentclientprotocol/sdk'
import type { BackgroundTask } from './types.ts'

const MAX_SUBAGENTS = 1000

interface Subagent extends BackgroundTask {
  running: boolean
}

/** The jobs that go on beside a session's prompts, gathered from each way in which agents tell of them. */
export class BackgroundTasks {
  /** As a vendor's signal last listed them. */
  signalled: readonly BackgroundTask[] = []
  /** The commands that were left running when their work ended. */
  commands: readonly BackgroundTask[] = []
  /** By the id of their own session. */
  readonly subagents = new Map<string, Subagent>()

  get list(): BackgroundTask[] {
    const subagents = [...this.subagents.values()].flatMap(({ running, ...task }) => (running ? [task] : []))
    return [...this.signalled, ...this.commands, ...subagents]
  }

  readSubagent({ sessionId: id, title, capabilities, state }: SubagentUpdate): void {
    const known = this.subagents.get(id)
    this.subagents.set(id, {
      id,
      label: typeof title === 'string' ? title : (known?.label ?? id),
      stoppable: capabilities ? Boolean(capabilities.cancel) : (known?.stoppable ?? false),
      running: state ? state.state === 'running' || state.state === 'requires_action' : (known?.running ?? false),
    })
    if (this.subagents.size > MAX_SUBAGENTS) this.subagents.delete(this.subagents.keys().next().value ?? '')
  }
}
