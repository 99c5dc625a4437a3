import type { InitializeResponse } from '@agentclientprotocol/sdk'
import { readCommand, type CommandParts } from '@dsh-llm-acp/base'
import type { Dialect, KnownAgent } from './dialect.ts'
import { generic, freeFallbackOf, steeringOf } from './generic.ts'
import { asArray, asObject, asString } from './json.ts'
import { knownAgents } from './known-agents.ts'

export interface AgentLaunch {
  command: string
  args?: readonly string[]
  handshake?: InitializeResponse
}

/**
 * The dialect of the agent that the handshake names, else of the one that the command starts, else the generic one.
 * The caller's `own` agents come before the built-in ones. What a dialect leaves out is as in the generic one.
 */
export function findDialect({ command, args, handshake }: AgentLaunch, own: readonly KnownAgent[] = []): Dialect {
  const name = asString(handshake?.agentInfo?.name)
  const methods = asArray(handshake?.authMethods).map((method) => asObject(method).id)
  const parts = readCommand({ command, args })
  // `search` keeps no position between calls, as `test` does for a global pattern.
  const among = (agents: readonly KnownAgent[]): KnownAgent | undefined =>
    agents.find(({ agentName }) => name !== undefined && agentName && name.search(agentName) >= 0) ??
    agents.find(({ authMethod }) => authMethod && methods.includes(authMethod)) ??
    agents.find((known) => starts(parts, known))
  const agent = among(own) ?? among(knownAgents)
  const dialect = { ...generic, ...agent?.dialect }
  if (!handshake) return dialect
  const offered = { steering: steeringOf(handshake), isFreeFallback: freeFallbackOf(handshake) }
  return { ...offered, ...dialect, ...agent?.refine?.(handshake) }
}

function starts(
  { target, program, package: used }: CommandParts,
  { packages = [], programs = [] }: KnownAgent,
): boolean {
  const path = target.replaceAll('\\', '/')
  return (
    programs.includes(program.toLowerCase()) ||
    packages.some(
      (name) => used?.name === name || path.startsWith(`${name}@`) || path.includes(`node_modules/${name}/`),
    )
  )
}
