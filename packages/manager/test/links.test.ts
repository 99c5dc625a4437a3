import { createProvider } from '@dsh-llm-acp/provider'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ManagerLink } from '../src/client/index.ts'
import { action, createManager } from '../src/index.ts'
import { scratchFolder } from './set-up.ts'

const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 })
const idsOf = (link) => link.snapshot?.state.servers.map(({ id }) => id)

/** A manager whose `slow` action lasts until `finish` is called. */
function startManager(id, directory = scratchFolder()) {
  const user = { servers: { [id]: 'agent' } }
  const provider = createProvider({ settings: user })
  const storage = { layers: () => ({ user }), update: async () => {} }
  const work = Promise.withResolvers()
  const extension = { actions: { slow: action({}, () => work.promise) }, state: () => 'mine' }
  const options = { provider, storage, directory, notices: () => [], extend: () => ({ extension }) }
  const manager = createManager(options)
  onTestFinished(() => {
    manager.close()
    return provider.close()
  })
  function add(other) {
    user.servers[other] = 'agent'
    provider.configure(user)
  }
  return { manager, options, storage, extension, add, finish: work.resolve }
}

/** A subscribed link to whichever manager the site has. `site.polls` holds the runs of its open long polls. */
function openTab(site) {
  site.polls ??= new Map()
  const link = new ManagerLink(async (method, params, signal) => {
    const call = Symbol(method)
    if (params.seen) site.polls.set(call, params.seen.run)
    try {
      return await site.manager.handle(method, params, signal)
    } finally {
      site.polls.delete(call)
    }
  })
  link.subscribe(() => {})
  onTestFinished(() => link.close())
  return link
}

test('links to two managers each follow their own, also if those share a folder', async () => {
  const folder = scratchFolder()
  const [a, b] = [startManager('a', folder), startManager('b', folder)]
  const [first, second] = [openTab(a), openTab(b)]
  await until(() => expect([a.polls.size, b.polls.size]).toEqual([1, 1]))
  a.add('a2')
  b.add('b2')
  await until(() => expect([first, second].flatMap(idsOf)).toEqual(['a', 'a2', 'b', 'b2']))
})

test('a slow call ends while a link to another manager polls', async () => {
  const [a, b] = [startManager('a'), startManager('b')]
  openTab(a)
  const link = openTab(b)
  const calling = link.call('slow', {})
  await until(() => expect(link.snapshot.runningJobs).toHaveLength(1))
  b.finish('done')
  expect(await calling).toBe('done')
})

test.runIf('locks' in navigator)('tabs share one poll, before and after a restart', async () => {
  const before = startManager('before')
  const site = { manager: before.manager }
  const tabs = [openTab(site), openTab(site), openTab(site)]
  async function expectOnePoll(running, ids) {
    await until(() => expect(tabs.map(idsOf)).toEqual(tabs.map(() => ids)))
    running.add('more')
    await until(() => expect(tabs.map(idsOf)).toEqual(tabs.map(() => [...ids, 'more'])))
    await until(() => expect([...site.polls.values()]).toEqual([tabs[0].snapshot.run]))
  }
  await expectOnePoll(before, ['before'])

  const after = startManager('after')
  site.manager = after.manager
  before.manager.close()
  tabs.push(openTab(site))
  await expectOnePoll(after, ['after'])
})

test('a link that finds no manager at first follows it once it is there', async () => {
  const site = {}
  const link = openTab(site)
  await until(() => expect(link.problem).toBeDefined())
  site.manager = startManager('late').manager
  await until(() => expect([idsOf(link), link.problem]).toEqual([['late'], undefined]))
})

test.each([
  ['storage', 'layers'],
  ['options', 'notices'],
  ['extension', 'state'],
])('while %s.%s throws, calls keep their outcome, and the page keeps its state and says why', async (part, method) => {
  const site = startManager('a')
  const link = openTab(site)
  await until(() => expect(idsOf(link)).toEqual(['a']))
  const failing = vi.spyOn(site[part], method).mockImplementation(() => {
    throw new Error('The database is locked')
  })
  site.finish('done')
  expect((await site.manager.handle('slow', {})).outcome).toEqual({ value: 'done' })
  const notice = { message: { en: expect.stringContaining('The database is locked') } }
  await until(() => expect(link.snapshot.state).toMatchObject({ servers: [{ id: 'a' }], notices: [notice] }))

  failing.mockRestore()
  await link.call('slow', {})
  await until(() => expect(link.snapshot.state.notices).toEqual([]))
})
