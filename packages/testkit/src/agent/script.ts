import type { CreateTerminalRequest, PlanEntry, StopReason, ToolCallContent, ToolKind } from '@agentclientprotocol/sdk'

export interface ToolStep {
  title: string
  id?: string
  kind?: ToolKind
  input?: unknown
  /** The paths that the call touches. */
  paths?: string[]
  /** Asks permission first. If it is refused, the call fails without playing `during`. */
  ask?: boolean
  /** Played while the call is in progress. */
  during?: Step[]
  output?: string | ToolCallContent[]
  failed?: boolean
}

export interface TerminalStep extends Omit<CreateTerminalRequest, 'sessionId'> {
  /** Asks permission for the tool call first. */
  ask?: boolean
  /** Goes on at once, and leaves the command running. */
  background?: boolean
}

export type Step =
  | { say: string }
  | { think: string }
  | { tool: ToolStep }
  /** Plays these at once. */
  | { parallel: Step[] }
  | { plan: (Pick<PlanEntry, 'content' | 'status'> & Partial<PlanEntry>)[] }
  /** Sends `usage_update`; `output` goes into the prompt's response, and `cost` is in USD. */
  | { usage: { used: number; size: number; output?: number; cost?: number } }
  /** Any `session/update`, valid or not. */
  | { update: unknown }
  | { notify: { method: string; params?: object } }
  /** Calls the client and says its answer as JSON. */
  | { request: { method: string; params?: object } }
  /** Asks with a form of these JSON Schema properties and says the answer as JSON. */
  | { elicit: { message: string; properties: Record<string, object>; required?: string[] } }
  /** Calls a tool of one of the session's MCP servers (by default the first) and says the result as JSON. */
  | { mcp: { server?: string; tool: string; arguments?: Record<string, unknown> } }
  /** Runs a command in the client's terminal as a tool call, and says its output and exit status as JSON. */
  | { terminal: TerminalStep }
  | { stdout: string; times?: number }
  | { stderr: string; times?: number }
  /** Says `0 `, `1 `, `2 ` and so on, as fast as the client reads. */
  | { chunks: number }
  /** Says this many bytes in one frame. */
  | { huge: number }
  /** Says `NAME=value`, or `NAME is unset`. */
  | { echoEnv: string }
  /** Appends a line to this file: a side effect that a test can count. */
  | { append: string }
  | { waitForFile: string }
  | { sleep: number }
  /** Waits until the test calls `spawn.trigger(name)`. In a real process, use `waitForFile`. */
  | { waitFor: string }
  /** Plays these once the prompt has been answered, as work of the agent's own. `session/cancel` stops them. */
  | { afterTurn: Step[] }
  /** The process forgets the session, and answers its next request with -32002. `forGood` also erases the stored one. */
  | { dropSession: true | 'forGood' }
  /** Sends `quota/status_update`. */
  | { quota: object[] }
  /** Waits until the prompt is cancelled. */
  | { hang: true }
  /** From here on, a cancel does not stop this script. */
  | { ignoreCancel: true }
  /** Exits with this code. */
  | { crash: number }
  | { stop: StopReason | (string & {}) }
  | { fail: { code: number; message: string; data?: unknown } }

/** The line of prompt text that makes the scripted agent play these steps. */
export function script(...steps: Step[]): string {
  return `#script ${JSON.stringify(steps)}`
}

/** Only whole lines count, so a script that is quoted in a record of earlier messages is not played again. */
export function parseScript(text: string): Step[] | undefined {
  const lines = text.split('\n').filter((line) => line.startsWith('#script '))
  return lines.length > 0 ? lines.flatMap((line): Step[] => JSON.parse(line.slice('#script '.length))) : undefined
}
