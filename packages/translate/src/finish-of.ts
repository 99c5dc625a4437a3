import { defineTexts, joinTexts, mapText, type ErrorCode, type Failure, type Text } from '@dsh-llm-acp/base'
import { asObject, asString } from '@dsh-llm-acp/dialects'
import { clipText, clipTitle, type Mask } from './clip.ts'
import type { PromptOutcome } from './translator-types.ts'
import type { Finish } from './turn-event.ts'

const TEXTS = defineTexts({
  turnCancelled: { en: 'The turn was cancelled.', zh: '本轮已取消。' },
  agentCancelled: {
    en: '{name} cancelled the turn. Send a message to go on.',
    zh: '{name} 取消了本轮。发送消息即可继续。',
  },
  refusal: {
    en: '{name} refused to continue. Rephrase the request or choose another model.',
    zh: '{name} 拒绝继续。请换一种说法，或选择其他模型。',
  },
  refusalReason: { en: 'It said: {reason}', zh: '它的说明：{reason}' },
  maxTurnRequests: {
    en: '{name} reached its limit of requests for one turn. Send a message to go on.',
    zh: '{name} 已达到单轮请求次数上限。发送消息即可继续。',
  },
  unknownStopReason: {
    en: '{name} stopped for an unknown reason ({reason}). Check its work, then send a message to go on.',
    zh: '{name} 因未知原因（{reason}）停止。请检查它的工作，然后发送消息继续。',
  },
  noStopReason: { en: 'none given', zh: '未说明' },
})

interface Circumstances {
  name: string
  mask: Mask
  sawRejection: boolean
  /** The agent's latest warning, unless it worked on after it. A hook that blocks a prompt gives its reason so. */
  warning: string | undefined
}

export function finishOf(outcome: PromptOutcome, { name, mask, sawRejection, warning }: Circumstances): Finish {
  if ('failure' in outcome) return { kind: 'error', failure: masked(outcome.failure, mask) }
  if (outcome.cancelledByHost) return fail('ABORTED', TEXTS.turnCancelled())

  const stopReason = asString(asObject(outcome.response).stopReason)
  switch (stopReason) {
    case 'end_turn':
      return { kind: 'stop' }
    case 'max_tokens':
      return { kind: 'max-tokens' }
    case 'cancelled':
      // Some agents answer a refused permission by cancelling their turn.
      return sawRejection ? { kind: 'stop' } : fail('ABORTED', TEXTS.agentCancelled({ name }))
    case 'refusal': {
      const refusal = TEXTS.refusal({ name })
      return fail('REFUSAL', warning ? joinTexts(refusal, TEXTS.refusalReason({ reason: warning })) : refusal)
    }
    case 'max_turn_requests':
      return fail('MAX_TURN_REQUESTS', TEXTS.maxTurnRequests({ name }))
    default: {
      const reason = stopReason === undefined ? TEXTS.noStopReason() : clipTitle(stopReason, mask)
      return fail('UNKNOWN_STOP_REASON', TEXTS.unknownStopReason({ name, reason }))
    }
  }
}

function fail(code: ErrorCode, text: Text): Finish {
  return { kind: code === 'ABORTED' ? 'aborted' : 'error', failure: { code, message: text.en, text } }
}

function masked(failure: Failure, mask: Mask): Failure {
  const { message, text, stderr } = failure
  const clip = (words: string): string => clipText(words, mask)
  return {
    ...failure,
    message: clip(message),
    ...(text && { text: mapText(text, clip) }),
    ...(stderr && { stderr: clip(stderr) }),
  }
}
