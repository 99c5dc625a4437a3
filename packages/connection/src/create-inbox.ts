import { client, RequestError } from '@agentclientprotocol/sdk'
import { refusePermission } from './session/refuse-permission.ts'
import type { Router } from './session/router.ts'
import type { SignIn } from './sign-in/sign-in.ts'
import type { Inbox } from './wire/wire.ts'

/** Decides who handles each message that the agent starts. */
export function createInbox(router: Router, signIn: () => SignIn): Inbox {
  const app = client()
    .onRequest('session/request_permission', ({ params, signal }) => {
      router.get(params.sessionId)?.toolCalls.claim(params.toolCall.toolCallId)
      return router.promptOf(params.sessionId)?.permission(params, signal) ?? refusePermission(params)
    })
    .onRequest('elicitation/create', ({ params, signal }) => {
      if (params.mode === 'url') return { action: signIn().showUrl(params.url) ? 'accept' : 'decline' }
      const sessionId = params.mode === 'form' && 'sessionId' in params ? params.sessionId : undefined
      const prompt = typeof sessionId === 'string' ? router.promptOf(sessionId) : undefined
      return prompt?.elicitation(params, signal) ?? { action: 'decline' }
    })
    .onRequest('*', ({ method, params }) => {
      if (signIn().findUrl(method, params)) return {}
      router.promptForExtension(params, true)?.extension(method, params, true)
      throw RequestError.methodNotFound(method)
    })

  function onNotification(method: string, params: unknown): void {
    if (method === 'session/update') router.update(params)
    else if (method === 'elicitation/complete') signIn().hideUrl()
    else if (!signIn().findUrl(method, params))
      router.promptForExtension(params, false)?.extension(method, params, false)
  }

  return { app, onNotification }
}
