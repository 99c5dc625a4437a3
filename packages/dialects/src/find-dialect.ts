import type { InitializeResponse } from '@agentclientprotocol/sdk'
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

const RUNNERS = new Set(['npx', 'pnpx', 'bunx', 'npm', 'pnpm', 'yarn', 'bun', 'node'])
const RUNNER_VERBS = new Set(['dlx', 'exec', 'x', 'run'])

/** The dialect of the agent that the handshake names, else of the one that the command starts, else the generic one. */
export function findDialect({ command, args = [], handshake }: AgentLaunch): Dialect {
  const name = asString(handshake?.agentInfo?.name) ?? ''
  const target = launchTarget(command, args)
  const agent =
    knownAgents.find(({ agentName }) => agentName.test(name)) ?? knownAgents.find((known) => starts(target, known))
  const dialect = agent?.dialect ?? generic
  return handshake ? { ...dialect, steering: steeringOf(handshake), ...agent?.refine?.(handshake) } : dialect
}

/** The program, script or package that the command line runs. */
function launchTarget(command: string, args: readonly string[]): string {
  const operand = RUNNERS.has(programName(command))
    ? args.find((arg) => !arg.startsWith('-') && !RUNNER_VERBS.has(arg))
    : undefined
  return (operand ?? command).replaceAll('\\', '/')
}

function starts(target: string, { packages, programs }: KnownAgent): boolean {
  return (
    programs.includes(programName(target)) ||
    packages.some(
      (name) => target === name || target.startsWith(`${name}@`) || target.includes(`node_modules/${name}/`),
    )
  )
}

function programName(path: string): string {
  const base = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
  return base.toLowerCase().replace(/\.(exe|cmd|bat|[cm]?js)$/, '')
}
