import type { VendorRequest } from '@dsh-llm-acp/dialects'
import { policyOf } from '../conversation.ts'
import { askForAgent, wordsFor, type Asking } from './asking.ts'
import { plansInSandbox, type Confinement } from './confinement.ts'

export interface VendorContext extends Asking {
  confinement: Confinement
  endTurn(): void
}

/** Puts a vendor's questions or plan to the user. With nobody to ask, or on any failure, the answer is no. */
export async function answerVendorRequest(
  request: Exclude<VendorRequest, { response: unknown }>,
  context: VendorContext,
): Promise<unknown> {
  if ('questions' in request) return request.respond(await askForAgent(request.questions, context))
  return request.respond(await reviewPlan(wordsFor(context, request.plan), context).catch(() => false))
}

async function reviewPlan(
  plan: string,
  { conversation, confinement, signal, endTurn }: VendorContext,
): Promise<boolean> {
  if (!conversation?.reviewPlan) {
    const nothingRuns = { callId: undefined, command: undefined, paths: [], diffs: [], sandboxed: false }
    const answer = await conversation?.approve?.({
      card: 'other',
      kind: 'switch_mode',
      summary: plan,
      signal,
      ...nothingRuns,
    })
    return answer === true || answer === 'conversation'
  }
  const endsTurn = plansInSandbox(policyOf(conversation), confinement)
  const isApproved = (await conversation.reviewPlan({ callId: undefined, plan, endsTurn, signal })) === true
  if (isApproved && endsTurn) endTurn()
  return isApproved
}
