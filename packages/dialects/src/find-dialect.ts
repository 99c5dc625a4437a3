import type { InitializeResponse } from '@agentclientprotocol/sdk'
import { readCommand, type CommandParts } from '@dsh-llm-acp/base'
import type { Dialect, KnownAgent } from './dialect.ts'
import { guardSlashPrompt } from './guard-slash-prompt.ts'
import { asString } from './json.ts'
import { knownAgents } from './known-agents.ts'
import { mcpToolOf } from './mcp-tool-of.ts'
import { steeringOf } from './steering-of.ts'

export interface AgentLaunch {
  command: string
  args?: readonly string[]
  handshake?: InitializeResponse
}

const generic: Dialect = {
  id: 'generic',
  tested: false,
  guardPrompt: guardSlashPrompt,
  readCall: ({ name }) => ({ mcpTool: mcpToolOf(name) }),
}

/** The dialect of the agent that the handshake names, else of the one that the command starts, else the generic one. */
export function findDialect({ command, args, handshake }: AgentLaunch): Dialect {
  const name = asString(handshake?.agentInfo?.name) ?? ''
  const parts = readCommand({ command, args })
  const agent =
    knownAgents.find(({ agentName }) => agentName.test(name)) ?? knownAgents.find((known) => starts(parts, known))
  const dialect = agent?.dialect ?? generic
  return handshake ? { ...dialect, steering: steeringOf(handshake), ...agent?.refine?.(handshake) } : dialect
}

function starts({ target, program, package: used }: CommandParts, { packages, programs }: KnownAgent): boolean {
  const path = target.replaceAll('\\', '/')
  return (
    programs.includes(program.toLowerCase()) ||
    packages.some(
      (name) => used?.name === name || path.startsWith(`${name}@`) || path.includes(`node_modules/${name}/`),
    )
  )
}
