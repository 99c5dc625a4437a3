import { AcpError, joinTexts, type ErrorCode, type Text } from '@dsh-llm-acp/base'
import type { Finish } from '@dsh-llm-acp/translate'
import type { LiveSession, PromptEnd } from '../session/live-session.ts'
import { texts } from '../texts.ts'
import type { Prompt } from './compose-prompt.ts'

export interface Verdict {
  finish: Finish
  /** `unknown`: the agent may have acted on the prompt, and may not remember it. */
  delivery: 'arrived' | 'undelivered' | 'unknown'
  /** The session is of no more use, so the next prompt goes to a new one with the history. */
  isSessionDead: boolean
  /** The process may be at fault, as when it holds an expired login. */
  isProcessSuspect: boolean
}

/** Failures that a fresh process would meet too, or that have ended the process already. */
const NOT_THE_PROCESS =
  /^(ABORTED|AGENT_(EXITED|DISCONNECTED|STOPPED)|CONTEXT_OVERFLOW|REFUSAL|SESSION_|SERVER_|MODE_|PRESET_|INVALID_|MAX_)/
/** An agent's error that speaks of its model's service or account says nothing against its session. */
const SERVICE_TROUBLE =
  /\b(40[1238]|429|5\d\d)\b|model|limit|quota|usage|credit|balance|billing|expired|auth|(log|sign).?in|api.?key|overload|unavailable|try again|network|connect|timed? ?out|fetch/i

/** Decides what the end of a prompt shows about the prompt, the session and the process. */
export function judgePrompt(live: LiveSession, prompt: Prompt, end: PromptEnd, wasStopped: boolean): Verdict {
  const { response, error, empty, calledTools } = end
  const { session, lease, isRestored } = live.open
  const isEnded = response?.stopReason === 'end_turn' && !wasStopped
  const isSilent = isEnded && empty && prompt.kind === 'message'
  // A hook that blocks a prompt may end the turn normally, with its reason as a notice and no call of the model.
  const blockedBy = isEnded && prompt.kind !== 'command' && !end.usage?.outputTokens ? end.onlyNotice : undefined
  const finish = blockedBy ? blocked(live, blockedBy) : isSilent ? silence(live) : end.finish
  const code: ErrorCode | undefined = finish.kind === 'error' ? finish.failure.code : undefined

  // First text proves nothing, since some agents stream their errors as text.
  const isAnswered =
    response !== undefined && !isSilent && code !== 'REFUSAL' && !(wasStopped && (empty || !session.usable))
  const isUndelivered = AcpError.is(error) && error.undelivered && !calledTools
  const isUnproven = isRestored && !live.isProven
  const failsForNoReason =
    code === 'AGENT_ERROR' && isUnproven && !calledTools && !SERVICE_TROUBLE.test(agentWords(error, live))
  const isSessionDead =
    code === 'CONTEXT_OVERFLOW' ||
    (code === 'SESSION_LOST' && isUnproven) ||
    failsForNoReason ||
    (empty && (code === 'REFUSAL' || isSilent) && session.backgroundTasks.length === 0) ||
    (wasStopped && !isUndelivered && lease.process.dialect.forgetsCancelledPrompt === true)
  return {
    finish,
    delivery: isUndelivered ? 'undelivered' : isAnswered || calledTools ? 'arrived' : 'unknown',
    isSessionDead,
    isProcessSuspect: code !== undefined && !calledTools && !wasStopped && !NOT_THE_PROCESS.test(code),
  }
}

function agentWords(error: unknown, { server }: LiveSession): string {
  const reason = AcpError.is(error) ? (error.text.params['reason'] ?? error.message) : error
  return (typeof reason === 'object' ? JSON.stringify(reason) : String(reason)).replaceAll(server.settings.name, '')
}

function blocked({ server }: LiveSession, reason: Text): Finish {
  return {
    kind: 'error',
    failure: new AcpError('REFUSAL', texts.blocked({ name: server.settings.name, reason })).failure,
  }
}

function silence({ server, open }: LiveSession): Finish {
  const stderr = open.connection.stderrTail().trim()
  const text = joinTexts(texts.emptyAnswer({ name: server.settings.name }), stderr && texts.stderrEnds({ stderr }))
  return { kind: 'error', failure: new AcpError('EMPTY_ANSWER', text).failure }
}
