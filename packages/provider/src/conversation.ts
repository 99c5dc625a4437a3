import type { ToolKind } from '@agentclientprotocol/sdk'
import { AcpError, type Locale } from '@dsh-llm-acp/base'
import type { Answer, Preset, Question } from '@dsh-llm-acp/dialects'
import type { PermissionSubject, ToolCall } from '@dsh-llm-acp/translate'
import type { HostTool } from './host-tools.ts'
import { texts } from './permissions/texts.ts'

export interface Policy {
  preset: Preset
  /** The host's own name for the preset, looked up first in `modeMap` and `subagentMap`. */
  name?: string
  /** The agent should plan rather than act. */
  planning?: boolean
}

/** `summary` is for showing. `command`, `paths` and `diffs` are for deciding, and are real, with any secrets in them. */
export interface ApprovalRequest {
  /** The id of the call's card, if it has one. */
  callId: string | undefined
  card: ToolCall['card']
  kind: ToolKind
  /** All that will run or change, in the user's language and without secrets. It may have several lines. */
  summary: string
  command: string | undefined
  paths: readonly string[]
  diffs: PermissionSubject['diffs']
  /** The call will run in the sandbox, whose limits an approval does not lift. */
  sandboxed: boolean
  signal: AbortSignal
}

/** `conversation` also allows the same command, or edits of the same files, for the rest of the conversation. */
export type Approval = boolean | 'conversation'

export interface PlanReview {
  callId: string | undefined
  /** Markdown. */
  plan: string
  /** The agent plans in a read-only sandbox, which it must leave to act. An approval ends this turn, so send another. */
  endsTurn: boolean
  signal: AbortSignal
}

/** The host's side of a conversation. */
export interface Conversation {
  id: string
  /** The conversation that this one was forked from, whose options it begins with. */
  forkOf?: string
  /** The workspace. */
  cwd: string
  /** Further folders that belong to the workspace. A relative one is taken from `cwd`. */
  additionalDirectories?: readonly string[]
  /** Read afresh at each prompt and each permission request. Without it, `read-only`. */
  policy?(): Policy
  /** Asks the user. Without it, or if it throws, the request is refused. */
  approve?(request: ApprovalRequest): Promise<Approval> | Approval
  /** Asks the user about the agent's plan. A host that answers `true` ends its planning first. By default, `approve`. */
  reviewPlan?(review: PlanReview): Promise<boolean> | boolean
  /**
   * Puts the agent's questions to the user, and gives `undefined` if the user dismisses them. Without it, or if it
   * throws, they are declined.
   */
  ask?(questions: readonly Question[], signal: AbortSignal): Promise<readonly Answer[] | undefined>
  /** The language of the words that we add to approvals and questions. By default, English. */
  locale?(): Locale
  /** Tools of the host that the agent may call. They need the provider's `bridge`. */
  tools?: readonly HostTool[]
}

export const STRICTEST_FIRST: readonly Preset[] = ['read-only', 'workspace-write', 'danger-full-access']

/** A copy, since a host may change its own object and give it again. Throws `INVALID_PRESET` for an unknown preset. */
export function policyOf(conversation: Pick<Conversation, 'policy'> | undefined): Policy {
  const { preset, name, planning }: Policy = conversation?.policy?.() ?? { preset: 'read-only' }
  if (STRICTEST_FIRST.includes(preset)) return { preset, name, planning }
  throw new AcpError('INVALID_PRESET', texts.invalidPreset({ preset: String(preset) }), { undelivered: true })
}

/** The preset that limits changes, which is `read-only` while planning. */
export function limitOf({ preset, planning }: Policy): Preset {
  return planning ? 'read-only' : preset
}

export function isTighter(policy: Policy, than: Policy): boolean {
  return STRICTEST_FIRST.indexOf(limitOf(policy)) < STRICTEST_FIRST.indexOf(limitOf(than))
}

/** Reads a map whose keys are the host's preset names or ours. */
export function forPolicy<T>(map: Readonly<Record<string, T>>, { name, preset }: Policy): T | undefined {
  return name !== undefined && Object.hasOwn(map, name) ? map[name] : map[preset]
}
