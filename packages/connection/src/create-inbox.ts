import type { Inbox } from './protocol/create-receiver.ts'
import type { Link } from './session/link.ts'
import { refusePermission } from './session/refuse-permission.ts'
import { webUrl } from './sign-in/sign-in-state.ts'

/** Decides who handles each message that the agent starts. The link is not complete until the first one comes. */
export function createInbox(getLink: () => Link): Inbox {
  return {
    update: (sessionId, update) => getLink().router.update(sessionId, update),

    async permission(request, withdrawn) {
      return getLink().router.ownerOf(request.sessionId)?.permission(request, withdrawn) ?? refusePermission(request)
    },

    async elicitation(request, withdrawn) {
      const { router, signIn } = getLink()
      const { mode, sessionId, url, elicitationId } = request as Record<string, unknown>
      const owner = typeof sessionId === 'string' ? router.ownerOf(sessionId) : undefined
      if (owner && (mode === 'form' || (mode === 'url' && webUrl(url)))) return owner.elicitation(request, withdrawn)
      // A link that belongs to no session is the agent's own sign-in. It opens only if a person clicks it.
      const isSignIn = mode === 'url' && (sessionId === undefined || signIn.pending)
      return { action: isSignIn && signIn.showUrl(url, String(elicitationId)) ? 'accept' : 'decline' }
    },

    elicitationComplete(id) {
      getLink().signIn.state.hideUrl(id)
      for (const listener of getLink().router.listeners) listener.elicitationComplete(id)
    },

    signedIn: (isSignedIn) => getLink().signIn.state.takeAgentStatus(isSignedIn),
    quota: (meters) => getLink().quota.replace(meters),
    terminalsOf: (sessionId) => getLink().router.ownerOf(sessionId)?.terminals,

    vendorNotification(method, params) {
      const { router, signIn } = getLink()
      if (!signIn.findUrl(method, params)) router.ownerOfExtension(params, false)?.notification(method, params)
    },

    vendorRequest(method, params, withdrawn) {
      const { router, signIn } = getLink()
      if (signIn.findUrl(method, params)) return Promise.resolve({})
      return router.ownerOfExtension(params, true)?.request(method, params, withdrawn)
    },
  }
}
