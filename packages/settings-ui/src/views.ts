import type { Text } from '@dsh-llm-acp/base'

/** A sentence in each language, or words that are shown as they are. */
export type Words = string | Pick<Text, 'en' | 'zh'>

/** Why something failed. */
export interface Failure {
  code?: string
  message: string
  /** Shown in place of `message`. */
  text?: Words
  /** The end of the agent's stderr. */
  stderr?: string
  /** The file or folder at fault. */
  path?: string
  /** The name of the variable or header at fault. */
  field?: string
}

export interface PageState {
  servers: readonly ServerView[]
  installs: readonly InstallView[]
  failedInstalls?: readonly FailedInstall[]
  notices: readonly Notice[]
  /** The names of the host's permission presets, which are the keys of `modeMap` and `subagentMap`. */
  presets: readonly string[]
}

export interface Notice {
  kind: 'settings' | 'feature-off' | 'unsupported-host' | 'disconnected'
  message: Words
}

export interface Choice {
  id: string
  name: string
}

export interface SignInMethod extends Choice {
  description?: Words
  /** For a method that needs a terminal, the command line to run there. */
  command?: string
}

export interface ServerStatus {
  state: 'stopped' | 'starting' | 'ready' | 'needs-sign-in' | 'failed'
  agent?: { name: string; version: string }
  signIn?: { methods: readonly SignInMethod[]; url?: string }
  /** How to sign in to this agent, such as the name of its key's variable. Backticks mark code. */
  signInHint?: Words
  /** Why the host's tools do not reach this agent. */
  withoutHostTools?: Words
  canSignOut?: boolean
  error?: Failure
  /** What holds the agent to the restricted presets. Unset until the agent is known. */
  heldBy?: 'approvals' | 'sandbox' | 'nothing'
  /** Why the server's settings cannot be used. */
  problem?: Words
  /** The problem lies in a part of the settings that the page cannot show. */
  needsFileEdit?: boolean
}

export interface ServerView {
  id: string
  /** Changes whenever the server's stored settings do. */
  revision: string
  config: ServerConfig
  status: ServerStatus
  /** All that the agent offers, whatever `config.models` selects. */
  models: readonly Choice[]
  modes: readonly Choice[]
  /** The agent's other config options. */
  options?: readonly AgentOption[]
  /** `host` comes from the host's own configuration and cannot be removed; `override` is the user's copy of one. */
  source: 'user' | 'host' | 'override'
  /** The server's entry in the registry. */
  agentId?: string
  icon?: string
  /** A newer version in the registry. */
  update?: string
  /** That version is a download with no checksum. */
  updateUnverified?: boolean
  /** Removing the server also deletes a program that was downloaded for it. */
  ownsDownload?: boolean
}

/** Without `choices`, it is on or off. */
export interface AgentOption extends Choice {
  choices?: readonly Choice[]
}

/** A server's settings. Of env variables and headers, it holds only the names. */
export interface ServerConfig {
  name: string
  commandLine: string
  env: readonly string[]
  /** Empty means all. */
  models: readonly string[]
  customModels: readonly Choice[]
  /** Empty means unset. */
  authMethod: string
  modeMap: Readonly<Record<string, string>>
  subagentMap: Readonly<Record<string, 'notice' | 'silent'>>
  harnessTools: 'auto' | 'none' | readonly string[]
  mcpServers: readonly McpServerConfig[]
  /** The form has these fields only if the backend gives them. */
  sandbox?: 'auto' | 'always' | 'off'
  writablePaths?: readonly string[]
  approvals?: 'ask' | 'sandboxed'
  options?: Readonly<Record<string, string | boolean>>
}

export interface McpServerConfig {
  name: string
  transport: 'command' | 'url'
  /** The command line or the URL. */
  target: string
  /** The names of its env variables or headers. */
  secrets: readonly string[]
}

/** A string sets a value and `null` deletes it. A name that is left out keeps its value. */
export type SecretEdits = Readonly<Record<string, string | null>>

export interface McpServerEdit extends Omit<McpServerConfig, 'secrets'> {
  /** The name of the stored entry that this one continues, and whose secrets it keeps. */
  storedName?: string
  secrets: SecretEdits
}

/** Only the settings that the user changed. */
export interface ServerEdit extends Partial<Omit<ServerConfig, 'env' | 'mcpServers'>> {
  env?: SecretEdits
  mcpServers?: readonly McpServerEdit[]
}

/** With this, a backend can keep what was changed elsewhere while the user was editing. */
export interface EditOrigin {
  /** The settings that the edit started from. */
  base: ServerConfig
  /** The user has seen the conflict, and wants their own changes. */
  overwrite?: boolean
}

export interface Catalog {
  agents: readonly CatalogAgent[]
  source: 'network' | 'cache' | 'built-in'
  /** Why the registry could not be reached. */
  problem?: Words
}

export interface CatalogAgent {
  id: string
  name: string
  version?: string
  description: string
  /** A base64 `data:` URL of a one-colour image, which is drawn in the colour of the text. */
  icon?: string
  website?: string
  license?: string
  licenseUrl?: string
  offer: Offer
}

/** What adding an agent would do on the host's machine. */
export type Offer =
  /** `installed` is the same package on the host, which could be used instead. */
  | { kind: 'run'; installed?: { path: string; version: string } }
  | { kind: 'download'; url: string; hasChecksum: boolean; libcMismatch?: boolean; existing?: string }
  /** `source` is what to install to get the program, if that has another name. */
  | { kind: 'needs-program'; program: string; source?: string; installed?: { path: string; version: string } }
  | { kind: 'no-build'; platform: string }

export interface InstallView {
  agentId: string
  phase: 'download' | 'unpack'
  receivedBytes: number
  totalBytes?: number
}

/** An install that failed, perhaps after the page was closed. `cancelInstall` dismisses it. */
export interface FailedInstall {
  agentId: string
  name: string
  failure: Failure
}

export interface TestStep {
  step: 'handshake' | 'models' | 'message'
  ok: boolean
  /** What the agent answered, or why the step failed. */
  detail: Words
  stderr?: string
}

export interface TrafficLine {
  seq: number
  time: number
  kind: 'sent' | 'received' | 'stderr' | 'noise' | 'note'
  text: string
}
