import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { createDsh } from '../support/index.ts'
import { startNewerHost, watchTerminal } from './start-newer-host.ts'

/** Has the agent call each tool, and gives those that dsh ran. */
async function usableOf(chat, tools) {
  const { cards } = await chat.run(script(...tools.map((tool) => ({ mcp: { server: 'harness', tool } }))))
  return cards.map(({ name }) => name)
}

/** Puts a plugin with one tool into the web profile, and gives its loader row. */
function installPlugin(dsh, name, tool) {
  const folder = join(dsh.home, 'profiles/web/node_modules', name)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, type: 'module', main: 'index.js' }))
  writeFileSync(
    join(folder, 'index.js'),
    `export const inject = ['tools']
     export const apply = (ctx) => void ctx.tools.register({
       name: '${tool}', description: 'A tool.', parameters: { type: 'object' },
       output: { schema: { type: 'object' }, render: () => [] }, execute: async () => ({}),
     })`,
  )
  return { id: tool, name }
}

test("a tool that a later dsh ships is not offered, and that of the user's plugin is, also after a reload", async () => {
  const dsh = await createDsh()
  const plugins = {
    insert: [
      installPlugin(dsh, '@deepseek-ai/dsh-tool-teleport', 'teleport'),
      installPlugin(dsh, 'dsh-plugin-weather', 'weather'),
    ],
  }
  dsh.writePatch([plugins])
  const { server } = dsh.scriptedAgent({ mcpHttp: true })
  dsh.configure({ servers: { auto: server, named: { ...server, harnessTools: ['teleport'] } } })
  const web = await dsh.startWeb()
  const offeredTo = async (id) => usableOf(await web.createChat({ server: id }), ['teleport', 'weather'])
  expect(await offeredTo('auto')).toEqual(['weather'])
  expect(await offeredTo('named')).toEqual(['teleport'])

  dsh.writePatch([plugins, { id: 'llm-acp', config: { servers: { reloaded: server } } }])
  await web.untilRoute('reloaded')
  expect(await offeredTo('reloaded')).toEqual(['weather'])
  expect(dsh.output).not.toContain('llm-acp:')
})

/** Loads a plugin under a package's name, as the loader would. */
function loadAs(ctx, name, apply) {
  return ctx.plugin((scope) => {
    scope.fiber.entry = { options: { name } }
    apply(scope.get('tools'))
  })
}

const toolNamed = (name) => ({ name, description: 'A tool.', parameters: { type: 'object' } })
const registryOf = (tool) => ({ getAll: () => [tool], get: (name) => (name === tool.name ? tool : undefined) })

test('on 0.2.3 the same goes for included tools, and a plugin that was there first is named', async () => {
  const printed = watchTerminal()
  const host = await startNewerHost('0.2.3', (ctx) =>
    loadAs(ctx, 'early', (tools) => tools.register(toolNamed('first'))),
  )
  onTestFinished(host.dispose)
  expect(printed()).toContainEqual(expect.stringMatching(/early added tools before .* Restart dsh/))

  await loadAs(host.ctx, '@deepseek-ai/dsh-worktrees', (tools) =>
    tools.include(registryOf(toolNamed('create_worktree'))),
  )
  await loadAs(host.ctx, 'mine', (tools) => tools.include(registryOf(toolNamed('weather'))))
  await host.configure({ servers: { agent: scriptedAgentCommand({ mcpHttp: true }) } })
  const chat = await host.createChat({ server: 'agent', permission: 'read-only' })
  expect(await usableOf(chat, ['bash', 'first', 'create_worktree', 'weather'])).toEqual(['weather'])
})
