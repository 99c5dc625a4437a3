import type { ServerInput, SettingsInput } from './settings-input.ts'

export const SERVER_KEYS: readonly string[] = [
  'command',
  'args',
  'name',
  'env',
  'models',
  'customModels',
  'authMethod',
  'modeMap',
  'subagentMap',
  'mcpServers',
  'harnessTools',
] satisfies (keyof ServerInput)[]

export const PLUGIN_KEYS: readonly string[] = [
  'servers',
  'env',
  'cwd',
  'emitReasoning',
  'emitToolCalls',
  'emitProgress',
  'includeHarnessPrompt',
  'defaultModelId',
  'defaultModelName',
  'initTimeoutMs',
  'sessionTimeoutMs',
  'authTimeoutMs',
  'interactiveAuthTimeoutMs',
  'disposeEofGraceMs',
  'disposeGraceMs',
  'idleTimeoutMs',
  'registryUrl',
] satisfies (keyof SettingsInput)[]
