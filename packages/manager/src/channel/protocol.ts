// What travels between a manager and its pages. The types of the calls follow from the tables of actions.
import type { Failure } from '@dsh-llm-acp/base'
import type { PageState } from '@dsh-llm-acp/settings-ui'
import type { Actions } from '../actions/create-actions.ts'
import type { Action, Extensions } from './action.ts'

export type { Extensions }

type KeysOf<Table> = Table extends unknown ? keyof Table & string : never
type Tables<Added extends Extensions> = Actions | Added[keyof Added]['actions']
type CallIn<Table, Name extends string> =
  Table extends Record<Name, Action<infer Params, infer Result>> ? { params: Params & object; result: Result } : never

export type Method<Added extends Extensions> = KeysOf<Tables<Added>>
export type Call<Added extends Extensions, Name extends string> = CallIn<Tables<Added>, Name>

export interface Stamp {
  /** New for each manager. The tabs that have seen the same one share a poll. */
  run: string
  /** Rises with each change within a run. */
  version: number
}

export interface Snapshot<Added extends Extensions = Extensions> extends Stamp {
  state: PageState
  /** Server ids by provider route. */
  routes: Record<string, string>
  runningJobs: string[]
  extensions: { [Name in keyof Added]: Added[Name] extends { state(): infer State } ? State : unknown }
}

/**
 * A slow call answers with a job instead of holding its request open: a browser has six connections for all the tabs
 * of a site. Failures travel as values, so that the transport needs no error codes.
 */
export type Outcome = { value: unknown } | { error: Failure } | { job: string }

/** Every reply carries the state, so that a call's effect is on screen by the time it returns. */
export interface Reply {
  outcome: Outcome
  snapshot: Snapshot
}
