import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { PermissionOption, RequestPermissionRequest, RequestPermissionResponse } from '@agentclientprotocol/sdk'
import { render, type Text } from '@dsh-llm-acp/base'
import type { Dialect } from '@dsh-llm-acp/dialects'
import type { PermissionSubject } from '@dsh-llm-acp/translate'
import { limitOf, policyOf, type Approval, type Conversation } from '../conversation.ts'
import type { ServerSettings } from '../settings/settings.ts'
import { askForAgent, wordsFor, type Asking } from './asking.ts'
import { allows, chooseOption, plainYes } from './choose-option.ts'
import { plansInSandbox, type Confinement } from './confinement.ts'
import type { Grants } from './grants.ts'
import { texts } from './texts.ts'
import { areOrdinaryWorkspaceFiles } from './workspace-paths.ts'

interface PermissionContext extends Asking {
  subject: PermissionSubject
  dialect: Dialect
  server?: Pick<ServerSettings, 'name' | 'approvals'>
  /** The confinement of the process that asks. */
  confinement?: Confinement
  grants?: Grants
  /** Tells the user why a request was refused unasked. */
  notify?(text: Text): void
  /** Ends the agent's work once this call has ended. */
  endTurn?(): void
}

type InConversation = PermissionContext & { conversation: Conversation }

const CANCELLED: RequestPermissionResponse = { outcome: { outcome: 'cancelled' } }
const MAX_OLD_FILE_BYTES = 1024 * 1024
const PLAN_WAIT_MS = 1000
const PLAN_POLL_MS = 20

/** Answers by the conversation's policy, with a lasting option only if the user picks it. Any failure is a refusal. */
export async function answerPermission(
  request: RequestPermissionRequest,
  context: PermissionContext,
): Promise<RequestPermissionResponse> {
  const { subject, conversation, dialect, signal } = context
  const refusal = request.options.find(({ kind }) => kind === 'reject_once')
  const asked = dialect.questions?.(request)
  if (asked) {
    const answers = await askForAgent(asked.questions, context)
    if (signal.aborted) return CANCELLED
    subject.decide(answers ? 'allowed' : 'rejected')
    return answers ? asked.respond(answers) : selected(refusal)
  }
  const chosen = conversation && (await decide(request, { ...context, conversation }).catch(() => undefined))
  if (signal.aborted) return CANCELLED
  subject.decide(chosen && allows(chosen) ? 'allowed' : 'rejected')
  return selected(chosen ?? refusal)
}

function selected(option: PermissionOption | undefined): RequestPermissionResponse {
  return option ? { outcome: { outcome: 'selected', optionId: option.optionId } } : CANCELLED
}

async function decide(request: RequestPermissionRequest, given: InConversation): Promise<PermissionOption | undefined> {
  const context = { ...given, subject: await withOldFiles(await withPlan(given), given.conversation.cwd) }
  const { subject, conversation } = context
  if (!request.options.some(allows) || isBlocked(context)) return undefined
  if (escapesApprovals(request, context)) return void context.notify?.(texts.subagentRefused({ name: nameOf(context) }))

  const yes = plainYes(request, context.dialect)
  if (yes && (await needsNoApproval(context))) return yes
  if (!subject.isWhole) return void context.notify?.(texts.tooLongToShow({ name: nameOf(context) }))
  const summary = render(subject.summaryText, conversation.locale?.())
  if (conversation.reviewPlan && (subject.plan !== undefined || endsPlanning(context))) {
    const endsTurn = plansInSandbox(policyOf(conversation), context.confinement)
    const review = { callId: subject.callId, plan: subject.plan ?? summary, endsTurn, signal: context.signal }
    if ((await conversation.reviewPlan(review)) !== true) return undefined
    const chosen = yes ?? (await chooseOption(request.options.filter(allows), summary, context))
    if (endsTurn) context.endTurn?.()
    return chosen
  }
  if (!yes) return chooseOption(request.options, summary, context)
  return (await isApproved(summary, context)) ? yes : undefined
}

/** An agent may ask to leave planning just before it reports the plan. */
async function withPlan({ subject: asked, signal }: InConversation): Promise<PermissionSubject> {
  let subject = asked
  for (let waited = 0; waited < PLAN_WAIT_MS; waited += PLAN_POLL_MS) {
    if (subject.kind !== 'switch_mode' || subject.plan !== undefined) break
    await sleep(PLAN_POLL_MS, undefined, { signal })
    subject = subject.reread()
  }
  return subject
}

/** An agent may report an overwrite as a new file, which would hide what changes. */
async function withOldFiles(subject: PermissionSubject, cwd: string): Promise<PermissionSubject> {
  const oldFiles = new Map<string, string | number>()
  for (const { path } of subject.diffs.filter(({ oldText }) => oldText === null)) {
    const file = resolve(cwd, path)
    const stats = await stat(file).catch(() => undefined)
    if (!stats?.isFile()) continue
    const { size } = stats
    oldFiles.set(path, size > MAX_OLD_FILE_BYTES ? size : await readFile(file, 'utf8').catch(() => size))
  }
  return oldFiles.size > 0 ? subject.against(oldFiles) : subject
}

/** An approval cannot widen a running sandbox, so one that could not work is not offered. */
function isBlocked(context: InConversation): boolean {
  const { subject, conversation, confinement } = context
  const sandbox = confinement?.sandbox
  if (!sandbox || subject.bridged !== undefined || !['edit', 'delete', 'move'].includes(subject.kind)) return false
  const path = subject.paths.find((given) => !sandbox.mayWrite(resolve(conversation.cwd, given)))
  if (path === undefined) return false
  const [name, preset] = [nameOf(context), sandbox.limit]
  context.notify?.(
    texts.sandboxBlockedEdit({ name, path: wordsFor(context, path), preset, waysOn: texts.waysPastSandbox() }),
  )
  return true
}

function escapesApprovals(request: RequestPermissionRequest, context: InConversation): boolean {
  const { conversation, dialect, confinement } = context
  if (confinement?.sandbox || limitOf(policyOf(conversation)) === 'danger-full-access') return false
  return dialect.permissions?.startsUnaskingSubagent?.(request) === true
}

async function needsNoApproval(context: InConversation): Promise<boolean> {
  const { subject, conversation, dialect, server, confinement } = context
  if (subject.bridged !== undefined) return true
  const { modes, asksAboutEdits, heldByApprovals, configFiles = [] } = dialect.permissions ?? {}
  const sandboxed = confinement?.sandbox !== undefined
  // An agent whose own mode lets ordinary edits through has a reason when it asks about one.
  const asksAboutAll = asksAboutEdits === true || !modes?.['workspace-write'].length
  const isOrdinaryEdit =
    asksAboutAll && (await areOrdinaryWorkspaceFiles(subject.editedPaths, conversation, configFiles))
  // Some ask even before they read. In the sandbox, a call that only claims to read can change nothing outside.
  const isOrdinaryRead =
    sandboxed &&
    !heldByApprovals &&
    subject.kind === 'read' &&
    (await areOrdinaryWorkspaceFiles(subject.paths, conversation, []))
  if (endsPlanning(context)) return false
  if (isOrdinaryRead || (sandboxed && server?.approvals === 'sandboxed')) return true
  const limit = limitOf(policyOf(conversation))
  return limit === 'danger-full-access' || (limit === 'workspace-write' && isOrdinaryEdit)
}

function endsPlanning({ subject, conversation }: InConversation): boolean {
  return policyOf(conversation).planning === true && (subject.kind === 'switch_mode' || subject.plan !== undefined)
}

async function isApproved(summary: string, context: InConversation): Promise<boolean> {
  const { subject, conversation, confinement, grants, signal } = context
  const { callId, card, kind, command, paths, diffs } = subject
  const sandboxed = confinement?.sandbox !== undefined
  const request = { callId, card, kind, summary, command, paths, diffs, sandboxed, signal }
  const ask = async (): Promise<Approval> => !signal.aborted && ((await conversation.approve?.(request)) ?? false)
  const limit = limitOf(policyOf(conversation))
  if (grants) return grants.decide(JSON.stringify([conversation.cwd, sandboxed, actionOf(subject)]), limit, ask)
  return [true, 'conversation'].includes(await ask())
}

/** What a model rewords or varies from one run of a command to the next. */
const INCIDENTAL = /^(description|justification|summary|reason|riskLevelReason|timeout.*|call_?id)$/i

/**
 * What "the same" means to a user who allows something for the conversation. A command's folder counts only if its
 * arguments name one: a shell may keep its folder between calls, and change it by a `cd` that nobody is asked about.
 */
function actionOf({ kind, command, editedPaths, input, summary }: PermissionSubject): unknown {
  if (editedPaths.length > 0) return [kind, editedPaths]
  const given = Object.entries(input ?? {})
  if (command === undefined) return [kind, given, summary]
  return [kind, command, given.filter(([key]) => !INCIDENTAL.test(key))]
}

function nameOf({ server, dialect }: PermissionContext): string {
  return server?.name ?? dialect.id
}
