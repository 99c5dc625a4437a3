import { asObject, asString } from '@dsh-llm-acp/dialects'
import { clipText, clipTitle, type Mask } from './clip.ts'
import type { PromptOutcome } from './translator-types.ts'
import type { Finish } from './turn-event.ts'

interface Circumstances {
  name: string
  mask: Mask
  sawRejection: boolean
}

export function finishOf(outcome: PromptOutcome, { name, mask, sawRejection }: Circumstances): Finish {
  if ('failure' in outcome) return error(outcome.failure.code, clipText(outcome.failure.message, mask))
  if (outcome.cancelledByHost) return aborted('The turn was cancelled.')

  const stopReason = asString(asObject(outcome.response).stopReason)
  switch (stopReason) {
    case 'end_turn':
      return { kind: 'stop' }
    case 'max_tokens':
      return { kind: 'max-tokens' }
    case 'cancelled':
      // Some agents answer a refused permission by cancelling their turn.
      return sawRejection ? { kind: 'stop' } : aborted(`${name} cancelled the turn. Send a message to go on.`)
    case 'refusal':
      return error('REFUSAL', `${name} refused to continue. Rephrase the request or choose another model.`)
    case 'max_turn_requests':
      return error('MAX_TURN_REQUESTS', `${name} reached its limit of requests for one turn. Send a message to go on.`)
    default:
      return error(
        'UNKNOWN_STOP_REASON',
        `${name} stopped for an unknown reason (${clipTitle(stopReason ?? 'none given', mask)}). Check its work, then send a message to go on.`,
      )
  }
}

function error(code: string, message: string): Finish {
  return { kind: 'error', failure: { code, message } }
}

function aborted(message: string): Finish {
  return { kind: 'aborted', failure: { code: 'ABORTED', message } }
}
