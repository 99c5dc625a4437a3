import type { InitializeResponse } from '@agentclientprotocol/sdk'
import type { Dialect } from './dialect.ts'
import type { CallReport, Subagent } from './facts.ts'
import { asString, asArray, asObject } from './json.ts'

/** What is taken to hold for any agent, unless its own dialect says otherwise. */
export const generic: Dialect = {
  id: 'generic',
  tested: false,
  guardPrompt: guardSlashPrompt,
  readCall: (report) => ({ mcpTool: mcpToolOf(report.name), subagent: subagentOf(report) }),
}

/** Puts a line ahead of a prompt that starts with `/`, so that it reaches the model. */
function guardSlashPrompt(text: string): string {
  return /^\s*\/\S/.test(text) ? `The user writes:\n${text}` : text
}

/** The steering extension that several agents share, if the handshake offers it. */
export function steeringOf(handshake: InitializeResponse): Dialect['steering'] {
  if (asObject(handshake._meta?.steering).supported !== true) return undefined
  return {
    request: (sessionId, prompt) => ({
      method: '_session/steering',
      // Without this, an agent that has just finished starts a turn that no prompt waits for.
      params: { sessionId, prompt, _meta: { steering: { idleBehavior: 'promptRequired' } } },
    }),
    accepted: (response) => asObject(response).outcome === 'injected',
  }
}

/**
 * With no login, OpenCode and its forks give no error. They pick a free model that their vendor hosts. The vendor is
 * named by the sign-in method, `<vendor>-login`, and by the start of its models' ids, `<vendor>/`.
 */
export function freeFallbackOf({ authMethods }: InitializeResponse): Dialect['isFreeFallback'] {
  const vendors = asArray(authMethods).flatMap(
    (method) => /^(.+)-login$/.exec(asString(asObject(method).id) ?? '')?.[1] ?? [],
  )
  const isFree = (id: string): boolean => /\bfree\b/i.test(id)
  return (current, models) => {
    const vendor = vendors.find((name) => current.startsWith(`${name}/`))
    if (vendor === undefined) return false
    // Not every free model says so in its name, but a login adds many more that are not free.
    const hosted = models.filter((id) => id.startsWith(`${vendor}/`))
    return isFree(current) || hosted.filter(isFree).length * 2 > hosted.length
  }
}

/** The `<server>__<tool>` in a tool name of the common form `mcp__<server>__<tool>`. */
export function mcpToolOf(name: string | undefined): string | undefined {
  return name?.startsWith('mcp__') ? name.slice('mcp__'.length) : undefined
}

/** Most agents start a subagent with a tool that takes a prompt and a type of agent. */
export function subagentOf({ input }: CallReport): Subagent | undefined {
  const isTask = 'prompt' in input && ('subagent_type' in input || 'agent_type' in input)
  return isTask ? { label: asString(input.description) } : undefined
}
