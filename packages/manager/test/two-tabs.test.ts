import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { setUp } from './set-up.ts'

const SETTINGS = `acp:
  servers:
    a:
      command: agent
      models: [alpha, beta]
      env: { REGION: west }
      mcpServers:
        - { name: docs, url: 'https://old.test/', headers: { X-Team: red } }
        - { name: files, command: files }
`

/** Both tabs begin to edit before either saves. */
async function twoTabs() {
  const world = setUp(SETTINGS, { credentials: undefined })
  const [a, b] = [await world.openTab('a'), await world.openTab('a')]
  return { ...world, a, b, server: () => world.provider.server('a').settings }
}

test('changes to different fields, entries and items all hold, with no question', async () => {
  const { a, b, server } = await twoTabs()
  await a.save({
    name: 'A',
    env: { FIRST: '1' },
    models: ['beta'],
    modeMap: { plan: 'plan' },
    customModels: [{ id: 'x', name: '' }],
  })
  await b.save({
    sandbox: 'always',
    env: { REGION: 'east' },
    models: ['alpha', 'beta', 'gamma'],
    modeMap: { 'read-only': 'ask' },
    customModels: [{ id: 'y', name: '' }],
  })
  expect(server()).toMatchObject({
    name: 'A',
    sandbox: 'always',
    env: { FIRST: '1', REGION: 'east' },
    models: ['beta', 'gamma'],
    modeMap: { plan: 'plan', 'read-only': 'ask' },
    customModels: [{ id: 'y' }, { id: 'x' }],
  })
})

test.each([
  [{ target: 'https://new.test/' }, { name: 'docs', url: 'https://new.test/' }],
  [{ name: 'manual' }, { name: 'manual', url: 'https://old.test/' }],
  [
    { name: 'manual', target: 'https://new.test/' },
    { name: 'manual', url: 'https://new.test/' },
  ],
])('a new header joins an MCP server that the other tab changed by %j', async (change, expected) => {
  const { a, b, server } = await twoTabs()
  await a.save({ mcpServers: a.mcp({ docs: change }) })
  await b.save({ mcpServers: b.mcp({ docs: { secrets: { Authorization: 'new' } } }) })
  expect(server().mcpServers).toMatchObject([
    { ...expected, headers: { 'X-Team': 'red', Authorization: 'new' } },
    { name: 'files' },
  ])
})

test('an edit of the file that the provider has not seen yet is kept too', async () => {
  const { b, path, text } = await twoTabs()
  const edited = SETTINGS.replace('name: docs', 'name: manual').replace('command: agent', 'command: other # by hand')
  writeFileSync(path, edited)
  await b.save({ mcpServers: b.mcp({ docs: { secrets: { 'X-Team': 'blue' } } }) })
  expect(text()).toBe(edited.replace('red', 'blue'))
})

const docs = (change) => (tab) => ({ mcpServers: tab.mcp({ docs: change }) })

test.each([
  ['name', () => ({ name: 'A' }), () => ({ name: 'B' })],
  ['models', () => ({ models: ['alpha'] }), () => ({ models: ['beta'] })],
  ['models', () => ({ models: ['alpha', 'beta', 'gamma'] }), () => ({ models: [] })],
  ['models', () => ({ models: [] }), () => ({ models: ['alpha', 'beta', 'gamma'] })],
  ['env.REGION', () => ({ env: { REGION: 'a' } }), () => ({ env: { REGION: null } })],
  ['env.NEW', () => ({ env: { NEW: 'a' } }), () => ({ env: { NEW: 'b' } })],
  ['modeMap.plan', () => ({ modeMap: { plan: 'a' } }), () => ({ modeMap: { plan: 'b' } })],
  ['mcpServers.docs.url', docs({ target: 'https://a.test/' }), docs({ target: 'https://b.test/' })],
  ['mcpServers.docs.X-Team', docs({ secrets: { 'X-Team': 'a' } }), docs({ secrets: { 'X-Team': 'b' } })],
  ['mcpServers.docs', docs({ transport: 'command', target: 'docs' }), docs({ secrets: { Authorization: 'b' } })],
  ['mcpServers.docs', docs({ secrets: { 'X-Team': 'a' } }), docs(null)],
  ['"docs" was removed', docs(null), docs({ secrets: { Authorization: 'b' } })],
])('a true conflict names %s, and is saved only when the user insists', async (field, first, second) => {
  const { a, b, text } = await twoTabs()
  await a.save(first(a))
  const saved = text()
  await expect(b.save(second(b))).rejects.toMatchObject({ code: 'CONFLICT', message: expect.stringContaining(field) })
  expect(text()).toBe(saved)
  await b.save(second(b), true)
  expect(text()).not.toBe(saved)
})

test('a header that the user insists on never becomes a variable of the command that took its place', async () => {
  const { a, b, server } = await twoTabs()
  await a.save(docs({ transport: 'command', target: 'docs' })(a))
  await b.save(docs({ secrets: { Authorization: 'b' } })(b), true)
  expect(server().mcpServers[0]).toEqual({ name: 'docs', url: 'https://old.test/', headers: { Authorization: 'b' } })
})

test('a draft that was begun before a restart is saved after it', async () => {
  const { b, folder } = await twoTabs()
  const restarted = setUp(undefined, { folder })
  await restarted.backend.edit('a', { env: { REGION: 'east' } }, b.revision, { base: b.config })
  expect(restarted.text()).toBe(SETTINGS.replace('west', 'east'))
})
