import { asObject, asString, type CallFacts, type CallReport, type Json } from '@dsh-llm-acp/dialects'
import { patchOf } from './read-arguments.ts'

/** What a report says in a way that many agents share. A dialect's own facts come first. */
export function genericFacts({ kind, name, title, status, input, rawOutput, text, meta }: CallReport): CallFacts {
  const toolName = asString(meta.toolName) ?? name
  const isSubagent = (kind === 'think' || kind === 'other') && (input.subagent_type ?? input.agent_type) !== undefined
  const leavesPlanning = kind === 'switch_mode' || /^exit_?(plan|spec)_?mode$/i.test(toolName ?? '')
  return {
    name: toolName,
    kind: kind === 'other' && /^apply_?patch\b/i.test(toolName ?? title ?? '') && patchOf(input) ? 'edit' : undefined,
    parent: asString(meta.parentToolCallId),
    subagent: isSubagent ? { label: asString(input.description) } : undefined,
    plan: leavesPlanning ? asString(input.plan) : undefined,
    background: kind === 'execute' && (input.run_in_background ?? input.is_background) === true ? true : undefined,
    // A Markdown fence around the text is for display.
    output: status === 'pending' || !text?.startsWith('```') ? undefined : asString(rawOutput),
  }
}

/** Some agents stream a call's arguments as JSON text in its content. `{}` while that text is incomplete. */
export function argumentsInText(text: string | undefined): Json | undefined {
  if (!text || !/^\{\s*("|\}?$)/.test(text)) return undefined
  try {
    return text.trimEnd().endsWith('}') ? asObject(JSON.parse(text)) : {}
  } catch {
    return {}
  }
}
