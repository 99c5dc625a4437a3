import type { SubagentUpdate } from '@agentclientprotocol/sdk'
import { keepNewest } from '@dsh-llm-acp/base'
import type { BackgroundTask } from '../session-types.ts'
import type { KnownCall } from './tool-calls.ts'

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
  /** Those that the client runs for the agent. */
  terminals: readonly BackgroundTask[] = []
  /** By the id of their own session. */
  readonly subagents = new Map<string, Subagent>()

  /** Closing the session would end every job, so it stops one only if there is no other. */
  list(closeEndsJobs: boolean): BackgroundTask[] {
    const subagents = [...this.subagents.values()].flatMap(({ running, ...task }) => (running ? [task] : []))
    const tasks = [...this.signalled, ...this.commands, ...this.terminals, ...subagents]
    const [only] = tasks
    return closeEndsJobs && only && tasks.length === 1 && subagents.length === 0
      ? [{ ...only, stoppable: true }]
      : tasks
  }

  listCommands(running: readonly KnownCall[]): void {
    this.commands = running.map(({ id, title }) => ({ id, label: title ?? id, stoppable: false }))
  }

  dropEndedCommands(running: readonly KnownCall[]): void {
    this.commands = this.commands.filter((task) => running.some(({ id }) => id === task.id))
  }

  readSubagent({ sessionId: id, title, capabilities, state }: SubagentUpdate): void {
    const known = this.subagents.get(id)
    this.subagents.set(id, {
      id,
      label: typeof title === 'string' ? title : (known?.label ?? id),
      stoppable: capabilities ? Boolean(capabilities.cancel) : (known?.stoppable ?? false),
      running: state ? state.state === 'running' || state.state === 'requires_action' : (known?.running ?? false),
    })
    keepNewest(this.subagents, MAX_SUBAGENTS)
  }
}
