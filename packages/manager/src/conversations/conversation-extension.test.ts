import { expect, test, vi } from 'vitest'
import { conversationExtension } from './conversation-extension.ts'

test.each([
  ['Continue', { hasWorked: true, afterSignIn: false }],
  ['a sign-in', { hasWorked: false, afterSignIn: true }],
])('%s in two tabs goes on once, even if the host only queues the turn', async (_, { hasWorked, afterSignIn }) => {
  const failed = { id: 7, code: 'AUTH_REQUIRED', route: 'acp-mine', messageIds: ['first'], hasWorked }
  const send = vi.fn()
  const conversation = { standing: () => ({ failed: { ...failed } }), say: send, resend: send }
  const host = { conversation: async () => conversation, locale: () => 'en', onTurnChange() {} }
  const provider = {
    subscribe() {},
    server: () => ({ status: { state: 'ready' } }),
    conversation: () => ({ wasSent: async () => false }),
  }
  const { goOn } = conversationExtension({ ...host, provider, async warm() {} }, () => {}).actions
  const params = { sessionId: 'one', serverId: 'mine', model: 'default', failedTurn: 7, afterSignIn }
  await Promise.all([goOn.run(params), goOn.run(params)])
  expect(send).toHaveBeenCalledOnce()
})
