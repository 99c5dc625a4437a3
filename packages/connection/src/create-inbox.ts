import { client, RequestError } from '@agentclientprotocol/sdk'
import { refusePermission } from './session/refuse-permission.ts'
import type { Router } from './session/router.ts'
import type { SignIn } from './sign-in/sign-in.ts'
import type { Inbox } from './wire/wire.ts'

/** Decides who handles each message that the agent starts. */
export function createInbox(router: Router, signIn: () => SignIn): Inbox {
  const app = client()
    .onRequest('session/request_permission', ({ params, signal }) => {
      return router.ownerOf(params.sessionId)?.permission(params, signal) ?? refusePermission(params)
    })
    .onRequest('elicitation/create', ({ params, signal }) => {
      if (params.mode === 'url') return { action: signIn().showUrl(params.url) ? 'accept' : 'decline' }
      const sessionId = params.mode === 'form' && 'sessionId' in params ? params.sessionId : undefined
      const owner = typeof sessionId === 'string' ? router.ownerOf(sessionId) : undefined
      return owner?.elicitation(params, signal) ?? { action: 'decline' }
    })
    .onRequest('*', ({ method, params }) => {
      if (signIn().findUrl(method, params)) return {}
      router.ownerOfExtension(params, true)?.extension(method, params, true)
      throw RequestError.methodNotFound(method)
    })

  function onNotification(method: string, params: unknown): void {
    if (method === 'session/update') router.update(params)
    else if (method === 'elicitation/complete') signIn().hideUrl()
    else if (!signIn().findUrl(method, params)) router.ownerOfExtension(params, false)?.extension(method, params, false)
  }

  return { app, onNotification }
}
