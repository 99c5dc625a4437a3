// The contract between the two halves. The browser bundles this file, so it imports only types.
import type { Catalog, PageState, ServerEdit, TestStep, TrafficLine } from '@dsh-llm-acp/settings-ui'

export const CHANNEL = '/llm-acp'

/** Each method's parameters and result. */
export interface Methods {
  /** Answers once there is a snapshot other than `seen`, or else after a while. */
  watch: [{ seen?: Stamp }, void]
  /** The outcome of a job that has ended. */
  collect: [{ job: string }, unknown]
  catalog: [{ refresh: boolean }, Catalog]
  addAgent: [{ agentId: string; useExisting: boolean }, string | undefined]
  cancelInstall: [{ agentId: string }, void]
  addCommand: [{ name: string; commandLine: string }, string]
  edit: [{ serverId: string; edit: ServerEdit; revision: string }, void]
  update: [{ serverId: string }, void]
  remove: [{ serverId: string }, void]
  /** The server that a conversation's picker shows, if any. */
  pick: [{ sessionId: string; serverId?: string }, void]
  warm: [{ serverId: string }, void]
  start: [{ serverId: string }, void]
  restart: [{ serverId: string }, void]
  test: [{ serverId: string; message?: string }, TestStep[]]
  signIn: [{ serverId: string; methodId: string }, void]
  signOut: [{ serverId: string }, void]
  traffic: [{ serverId: string }, TrafficLine[]]
}

export type Method = keyof Methods
export type Params<Name extends Method> = Methods[Name][0]
export type Result<Name extends Method> = Methods[Name][1]

export interface Stamp {
  /** New each time the host half loads. */
  run: string
  /** Rises with each change within a run. */
  version: number
}

export interface Snapshot extends Stamp {
  state: PageState
  /** Server ids by provider route. */
  routes: Record<string, string>
  runningJobs: string[]
}

/**
 * A slow call answers with a job instead of holding its request open: a browser has six connections for all of
 * dsh's tabs. Failures travel as values, because dsh's own error codes are a closed list.
 */
export type Outcome = { value: unknown } | { error: { code: string; message: string } } | { job: string }

/** Every reply carries the state, so that a call's effect is on screen by the time it returns. */
export interface Reply {
  outcome: Outcome
  snapshot: Snapshot
}
