import type { Catalog, EditOrigin, PageState, ServerEdit, TestStep, TrafficLine } from './views.ts'

/**
 * All that the elements ask of their host. A method that fails rejects with an `Error` whose message names the
 * cause, and which may have the other fields of a `Failure`. The effect of a call reaches the page through `subscribe`.
 */
export interface Backend {
  /** Calls the listener with the current state, as soon as it is known, and after each change. */
  subscribe(listener: (state: PageState) => void): () => void

  catalog(options: { refresh: boolean }): Promise<Catalog>
  /** Installs the agent if need be, and resolves with the new server's id, or `undefined` if cancelled. */
  addAgent(agentId: string, options: { useExisting: boolean }): Promise<string | undefined>
  cancelInstall(agentId: string): Promise<void>
  /** Resolves with the new server's id. An empty name is derived from the command. */
  addCommand(server: { name: string; commandLine: string }): Promise<string>

  /** Rejects with the `code` `CONFLICT` if the edit would undo a change that was made since the given revision. */
  edit(serverId: string, edit: ServerEdit, revision: string, origin: EditOrigin): Promise<void>
  /** Moves the server to the version in `ServerView.update`. */
  update(serverId: string): Promise<void>
  remove(serverId: string): Promise<void>

  /** Starts the agent if it is not running, and looks up its models. */
  start(serverId: string): Promise<void>
  restart(serverId: string): Promise<void>
  /** Stops at the first step that fails. A message is sent only if one is given. */
  test(serverId: string, options: { message?: string }): Promise<TestStep[]>
  /** Remembers the method, and resolves once the sign-in has ended. */
  signIn(serverId: string, methodId: string): Promise<void>
  signOut(serverId: string): Promise<void>
  traffic(serverId: string): Promise<TrafficLine[]>
}
