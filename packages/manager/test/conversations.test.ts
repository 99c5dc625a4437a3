import { createProvider } from '@dsh-llm-acp/provider'
import { script, scriptedSpawn } from '@dsh-llm-acp/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { conversationActions } from '../src/client/index.ts'
import { conversationExtensions } from '../src/conversations/index.ts'
import { createManager } from '../src/index.ts'
import { LiveWork } from '../src/live/index.ts'
import { pageOf, scratchFolder } from './set-up.ts'

const FAST = { id: 'fast', name: 'Fast', type: 'boolean', currentValue: false }
const picked = { sessionId: 'chat', serverId: 'agent', model: 'default' }

/** A harness that reads the provider's events itself, with no loop of steps. */
function setUp(standing) {
  const folder = scratchFolder()
  const settings = { servers: { agent: { command: process.execPath, sandbox: 'off' } } }
  const provider = createProvider({ settings, spawn: scriptedSpawn({ configOptions: [FAST] }) })
  const live = new LiveWork(provider)
  const open = { id: 'chat', cwd: folder, standing: () => standing, say: vi.fn(), resend: vi.fn() }
  const held = provider.conversation({ ...open, server: 'agent', onEvent: (event) => live.hear('agent', open, event) })
  const host = {
    provider,
    live,
    locale: () => 'zh',
    conversation: async (id) => (id === open.id ? open : undefined),
    onTurnChange: () => () => {},
    warm: () => held.warm(),
  }
  const storage = { layers: () => ({ user: settings }) }
  const extend = (announce) => conversationExtensions(host, announce)
  const manager = createManager({ provider, storage, directory: folder, extend })
  onTestFinished(() => (manager.close(), provider.close()))
  return { link: pageOf(manager).link, open, held }
}

test("the bar shows the agent's options once the user types, and sets one", async () => {
  const { link } = setUp({ isBlank: true })
  await link.call('warmConversation', picked)
  const view = await link.call('showConversation', picked)
  expect(view).toMatchObject({ canImport: true, canContinue: false, options: [{ id: 'fast', current: false }] })

  await conversationActions(link, picked, view).setOption('fast', true)
  expect((await link.call('showConversation', picked)).options).toMatchObject([{ id: 'fast', current: true }])
})

test("Continue sends a message in the user's language, and only to an open conversation", async () => {
  const { link, open } = setUp({ isBlank: false, failed: { id: 3, code: 'X', messageIds: ['m1'], hasWorked: true } })
  const view = await link.call('showConversation', picked)
  await conversationActions(link, picked, view).continue()
  expect(open.say).toHaveBeenCalledExactlyOnceWith('请继续。')

  const closed = conversationActions(link, { ...picked, sessionId: 'other' }, view)
  await expect(closed.continue()).rejects.toMatchObject({ code: 'BAD_CALL' })
})

test('a page that watches a conversation gets its notices', async () => {
  const { link, held } = setUp({ isBlank: false })
  await held.send(script({ request: { method: 'vendor/unknown' } })).result
  await link.call('watchWork', { sessionId: 'chat' })
  expect(link.snapshot.extensions.live.chat.notices).toMatchObject([
    { text: { en: expect.stringContaining('vendor/unknown') } },
  ])
})
