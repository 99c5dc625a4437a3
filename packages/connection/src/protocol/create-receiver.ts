import {
  client,
  RequestError,
  type CreateElicitationRequest,
  type CreateElicitationResponse,
  type CreateTerminalRequest,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionUpdate,
  type TerminalExitStatus,
  type TerminalOutputResponse,
} from '@agentclientprotocol/sdk'
import type { QuotaMeter } from '@dsh-llm-acp/base'
import { isRecord } from '../transport/parse-message.ts'
import { readQuota, readSignedIn } from './read-status.ts'
import type { Receiver } from './rpc.ts'

/** One session's terminals. A method that throws answers the agent with its message. */
export interface TerminalService {
  create(request: CreateTerminalRequest, withdrawn: AbortSignal): Promise<string>
  output(id: string): TerminalOutputResponse
  waitForExit(id: string): Promise<TerminalExitStatus>
  kill(id: string): Promise<void>
  release(id: string): Promise<void>
}

/** Takes each message that the agent starts. */
export interface Inbox {
  /** Only the envelope has been validated. */
  update(sessionId: string, update: SessionUpdate): void
  permission(request: RequestPermissionRequest, withdrawn: AbortSignal): Promise<RequestPermissionResponse>
  elicitation(request: CreateElicitationRequest, withdrawn: AbortSignal): Promise<CreateElicitationResponse>
  elicitationComplete(elicitationId: string): void
  signedIn(isSignedIn: boolean | undefined): void
  quota(meters: QuotaMeter[]): void
  terminalsOf(sessionId: string): TerminalService | undefined
  vendorNotification(method: string, params: unknown): void
  /** `undefined` if nobody knows the method. */
  vendorRequest(method: string, params: unknown, withdrawn: AbortSignal): Promise<unknown> | undefined
}

/** The client's side of ACP. */
export function createReceiver(inbox: Inbox): Receiver {
  function terminals({ method, params }: { method: string; params: { sessionId: string } }): TerminalService {
    const service = inbox.terminalsOf(params.sessionId)
    if (!service) throw RequestError.methodNotFound(method)
    return service
  }

  const app = client()
    .onRequest('session/request_permission', ({ params, signal }) => inbox.permission(params, signal))
    .onRequest('elicitation/create', ({ params, signal }) => inbox.elicitation(params, signal))
    .onRequest('terminal/create', async (call) => ({
      terminalId: await terminals(call).create(call.params, call.signal),
    }))
    .onRequest('terminal/output', (call) => terminals(call).output(call.params.terminalId))
    .onRequest('terminal/wait_for_exit', (call) => terminals(call).waitForExit(call.params.terminalId))
    .onRequest('terminal/kill', (call) => terminals(call).kill(call.params.terminalId))
    .onRequest('terminal/release', (call) => terminals(call).release(call.params.terminalId))
    .onRequest('*', ({ method, params, signal }) => {
      const answer = inbox.vendorRequest(method, params, signal)
      if (!answer) throw RequestError.methodNotFound(method)
      return answer
    })

  function onNotification(method: string, params: unknown): void {
    if (method === 'session/update') {
      if (!isRecord(params) || typeof params.sessionId !== 'string' || !isRecord(params.update)) return
      if (typeof params.update.sessionUpdate === 'string')
        inbox.update(params.sessionId, params.update as SessionUpdate)
    } else if (method === 'elicitation/complete') {
      if (isRecord(params) && typeof params.elicitationId === 'string') inbox.elicitationComplete(params.elicitationId)
    } else if (method === 'auth/status_update') inbox.signedIn(readSignedIn(params))
    else if (method === 'quota/status_update') inbox.quota(readQuota(params))
    else inbox.vendorNotification(method, params)
  }

  return { app, onNotification }
}
