import type { Answers } from '../support/open-turn.ts'
import type { Card, Json, Transcript } from '../support/transcript.ts'

export interface Turn extends Pick<Transcript, 'text' | 'order' | 'end' | 'approvals'> {
  cards: Pick<Card, 'id' | 'name' | 'args' | 'output' | 'isError' | 'meta'>[]
}

export interface ContractChat {
  run(text: string, answers?: Answers): Promise<Turn>
}

/** What a user can do with a running dsh, whatever its generation. */
export interface ContractHost {
  workspace: string
  /** Edits the plugin's settings where this generation keeps them, as a user would by hand. */
  configure(section: { servers: Record<string, unknown> }): void | Promise<void>
  /** The plugin's settings as they are stored. */
  stored(): Json
  /** What dsh's own settings API tells the browser. */
  describeSettings(): Promise<unknown>
  /** The names in the model picker, by route. */
  routes(): Promise<Record<string, string>>
  defaultRoute(): Promise<string>
  /** Picking a server also makes it the default, as in dsh. */
  createChat(options: { server: string; permission: string }): Promise<ContractChat>
  /** Calls the plugin as its page does. */
  callChannel(method: string, params: object): Promise<Json>
  dispose(): Promise<void>
}
