import type { Options } from './settings.ts'

type Scalar = string | number | boolean
type List = string | readonly Scalar[]
/** A map, or a list of `NAME=value` (for headers, `Name: value`). */
type Pairs = Readonly<Record<string, Scalar | undefined>> | readonly string[]

export type McpServerInput =
  | { name: string; command: string; args?: List; env?: Pairs }
  | { name: string; url: string; headers?: Pairs }

export interface ServerInput {
  /** A program, or a whole command line. It runs without a shell. */
  command: string
  args?: List
  /** Shown in the model picker. Defaults to the server's id. */
  name?: string
  /** Merged over the shared `env`. `${NAME}` in a value stands for the host's credential of that name. */
  env?: Pairs
  /** Model ids to expose. Empty means all. */
  models?: List
  /** Adds or renames models. */
  customModels?: readonly (string | { id: string; name?: string })[]
  /** The sign-in method to use when the agent offers several. */
  authMethod?: string
  /** Preset or sandbox mode → the agent's mode id. */
  modeMap?: Readonly<Record<string, string>>
  /** Preset or sandbox mode → whether subagents are announced. */
  subagentMap?: Readonly<Record<string, 'notice' | 'silent'>>
  mcpServers?: readonly McpServerInput[]
  /** Which of the host's tools the agent may call. */
  harnessTools?: 'auto' | 'none' | readonly string[]
  /** When the agent runs in the operating system's sandbox. With `auto`, unless it is known to ask before each change. */
  sandbox?: 'auto' | 'always' | 'off'
  /** Further folders or files that the agent may write in the sandbox. */
  writablePaths?: string | readonly string[]
  /** With `sandboxed`, the agent always runs in the sandbox, and its commands are allowed without asking. */
  approvals?: 'ask' | 'sandboxed'
  /** Defaults for the agent's config options, by id. */
  options?: Readonly<Record<string, Scalar>>
}

/** Settings as they are written. `parseSettings` fills in the defaults. */
export interface SettingsInput extends Partial<Options> {
  /** By server id. A string is a command line. */
  servers?: Readonly<Record<string, ServerInput | string>>
  /** For every server. */
  env?: Pairs
}
