import { defineTexts, type Locale } from '@dsh-llm-acp/base'
import type { Answer, Approval, ApprovalRequest } from '@dsh-llm-acp/provider'
import { CHOICES, toReason } from '../client/permissions/approval-reason.ts'
import { HARMLESS_NAMES } from '../client/protocol.ts'
import type { DshAgent, DshContext, DshQuestion } from './dsh.ts'
import type { DshConversation } from './host.ts'
import { userMessage } from './read-message.ts'
import { sessionFacts } from './session-facts.ts'

const texts = defineTexts({
  inSandbox: {
    en: 'It runs in the sandbox. Allowing it does not let it write where the preset does not.',
    zh: '它在沙箱中运行。即使允许，它也不能写入权限预设不允许的位置。',
  },
  allowWhilePlanning: { en: 'Allow this in plan mode?', zh: '要在计划模式下允许此操作吗？' },
  approvePlan: { en: 'Approve this plan and leave plan mode?', zh: '批准此计划并退出计划模式吗？' },
  approve: { en: 'Approve', zh: '批准' },
  keepPlanning: { en: 'Keep planning', zh: '继续规划' },
  carryOutPlan: { en: 'I approve the plan. Carry it out.', zh: '我已批准该计划，请执行。' },
})

type Asking = Required<Pick<DshConversation, 'approve' | 'ask' | 'reviewPlan' | 'allowForConversation'>>

interface Surroundings {
  locale(): Locale
  /** Resolves once dsh has a turn in which to ask. */
  inTurn(signal: AbortSignal): Promise<void>
}

/** Puts an agent's approvals, questions and plans to the user through dsh's own services. */
export function askUser(ctx: DshContext, agent: DshAgent, { locale, inTurn }: Surroundings): Asking {
  const { session } = agent
  /** The open approvals by call id, and what a yes to each would mean. */
  const open = new Map<string, { yes: Approval }>()
  const say = (text: string): void => agent.followup(userMessage(text))

  async function ask(questions: readonly DshQuestion[], signal: AbortSignal): Promise<Answer[] | undefined> {
    await inTurn(signal)
    try {
      return (await ctx.get('userQuestions')!.ask({ agent, questions, signal })).answers
    } catch (error) {
      if (Object(error).code === 'ASK_CANCELLED') return undefined
      throw error
    }
  }

  async function approveByPanel({ callId, card, signal }: ApprovalRequest, summary: string): Promise<Approval> {
    await inTurn(signal)
    const approval: { yes: Approval } = { yes: true }
    if (callId !== undefined) open.set(callId, approval)
    try {
      const request = { agent, toolName: HARMLESS_NAMES[card], callId, reason: toReason(summary), signal }
      return (await ctx.get('approval')?.request(request)) === 'allowed-once' && approval.yes
    } finally {
      if (callId !== undefined) open.delete(callId)
    }
  }

  async function approveByQuestion({ signal }: ApprovalRequest, summary: string): Promise<Approval> {
    const [once, lasting, reject] = [CHOICES.once, CHOICES.conversation, CHOICES.reject].map((text) => text()[locale()])
    const question = {
      id: 'approval',
      question: texts.allowWhilePlanning()[locale()],
      // Markdown shows indented lines as they are.
      detail: summary.replaceAll(/^/gm, '    '),
      options: [once!, lasting!, reject!].map((label) => ({ label })),
    }
    const chosen = (await ask([question], signal))?.[0]?.selected[0]
    return chosen === lasting ? 'conversation' : chosen === once
  }

  return {
    ask,
    approve(request) {
      const summary = request.sandboxed ? `${request.summary}\n\n${texts.inSandbox()[locale()]}` : request.summary
      // Under full access dsh rejects every approval unasked, but plan mode still needs some.
      const isFullAccess = ctx.get('sandboxPolicy')?.resolve({ session }).mode === 'danger-full-access'
      return (isFullAccess && sessionFacts(session).planning ? approveByQuestion : approveByPanel)(request, summary)
    },
    allowForConversation(callId) {
      const approval = open.get(callId)
      if (approval) approval.yes = 'conversation'
    },
    async reviewPlan({ plan, endsTurn, signal }) {
      const approve = texts.approve()[locale()]
      const question: DshQuestion = {
        id: 'plan-review',
        question: texts.approvePlan()[locale()],
        detail: plan,
        options: [{ label: approve }, { label: texts.keepPlanning()[locale()] }],
        intent: { kind: 'plan-review', approve },
      }
      const answer = (await ask([question], signal))?.[0]
      // ACP's answer has no room for words, so they follow as a message.
      if (answer?.custom?.trim()) return (say(answer.custom), false)
      if (signal.aborted || answer?.selected[0] !== approve) return false
      // dsh's own service cannot be reached from here, and it reads its state from the log too.
      if (sessionFacts(session).planning) session.append('plan/mode', { active: false })
      if (endsTurn) say(texts.carryOutPlan()[locale()])
      return true
    },
  }
}
