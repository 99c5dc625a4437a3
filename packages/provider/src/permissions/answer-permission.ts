import type {
  PermissionOptionKind,
  RequestPermissionRequest,
  RequestPermissionResponse,
  ToolKind,
} from '@agentclientprotocol/sdk'
import type { Dialect } from '@dsh-llm-acp/dialects'
import type { PermissionSubject } from '@dsh-llm-acp/translate'
import { policyOf, type Conversation } from '../conversation.ts'
import { areOrdinaryWorkspaceFiles } from './workspace-paths.ts'

interface PermissionContext {
  subject: PermissionSubject
  conversation: Conversation | undefined
  dialect: Dialect
  signal: AbortSignal
}

/** Answers by the conversation's policy, never with a lasting option. Any doubt or failure is a refusal. */
export async function answerPermission(
  request: RequestPermissionRequest,
  context: PermissionContext,
): Promise<RequestPermissionResponse> {
  const { subject, conversation, dialect, signal } = context
  const asked = dialect.questions?.(request)
  if (asked) {
    const answers = await conversation?.ask?.(asked.questions, signal).catch(() => undefined)
    if (signal.aborted) return CANCELLED
    subject.decide(answers ? 'allowed' : 'rejected')
    return answers ? asked.respond(answers) : choose(request, 'reject_once')
  }
  const allowable = request.options.some(({ kind }) => kind === 'allow_once')
  const allowed = allowable && (await isAllowed(context).catch(() => false))
  if (signal.aborted) return CANCELLED
  subject.decide(allowed ? 'allowed' : 'rejected')
  return allowed ? choose(request, 'allow_once', dialect.permissions?.allowOption) : choose(request, 'reject_once')
}

const CANCELLED: RequestPermissionResponse = { outcome: { outcome: 'cancelled' } }

/** What planning holds back even under full access: changes to files, and its own end. */
const BARRED_BY_PLANNING: ReadonlySet<ToolKind> = new Set(['edit', 'delete', 'move', 'switch_mode'])

/** The preferred option, else the first of its kind: a later `allow_once` may also switch the agent's mode. */
function choose(
  request: RequestPermissionRequest,
  kind: PermissionOptionKind,
  preferred?: string,
): RequestPermissionResponse {
  const offered = request.options.filter((option) => option.kind === kind)
  const option = offered.find(({ optionId }) => optionId === preferred) ?? offered[0]
  return option ? { outcome: { outcome: 'selected', optionId: option.optionId } } : CANCELLED
}

async function isAllowed({ subject, conversation, dialect, signal }: PermissionContext): Promise<boolean> {
  if (!conversation) return false
  if (subject.bridged) return true
  const { asksAboutEdits, configFiles = [] } = dialect.permissions ?? {}
  const isWorkspaceEdit =
    asksAboutEdits === true && (await areOrdinaryWorkspaceFiles(subject.editedPaths, conversation.cwd, configFiles))
  const { preset, planning } = policyOf(conversation)
  if (preset === 'danger-full-access' && !(planning && BARRED_BY_PLANNING.has(subject.kind))) return true
  if (preset === 'workspace-write' && isWorkspaceEdit && !planning) return true
  const { callId, card, summary } = subject
  return (await conversation.approve?.({ callId, card, summary, signal })) === true
}
