import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readReceived, script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { beforeAll, describe, expect, test } from 'vitest'
import { startNewerHost } from './start-newer-host.ts'
import { startRealHost } from './start-real-host.ts'

const SECRET = 'sk-contract-0123456789'

describe.each([
  { name: 'the installed dsh', start: startRealHost, prefix: '' },
  { name: 'stand-ins for dsh 0.1.7', start: () => startNewerHost('0.1.7'), prefix: 'acp_' },
  { name: 'stand-ins for dsh 0.2.3', start: () => startNewerHost('0.2.3'), prefix: 'acp_' },
])('on $name', ({ start, prefix }) => {
  let host
  beforeAll(async () => {
    host = await start()
    return () => host.dispose()
  })

  /** Makes one scripted agent the only server, and waits for its route. */
  async function serve(id, keys = {}) {
    const stateDir = join(host.workspace, `.${id}`)
    const server = { ...scriptedAgentCommand({ stateDir }), name: id, sandbox: 'off', ...keys }
    await host.configure({ servers: { [id]: server } })
    await expect.poll(host.routes).toHaveProperty(`acp-${id}`)
    const prompts = () =>
      readReceived(stateDir, 'session/prompt').map(({ pid, params }) => ({
        pid,
        sessionId: params.sessionId,
        text: params.prompt.map(({ text }) => text).join('\n'),
      }))
    return { server, prompts }
  }

  async function page(method, params = {}) {
    let reply = await host.callChannel(method, params)
    while (reply.outcome.job) {
      const { job } = reply.outcome
      await expect.poll(async () => (await host.callChannel('watch', {})).snapshot.runningJobs).not.toContain(job)
      reply = await host.callChannel('collect', { job })
    }
    expect(reply.outcome.error).toBeUndefined()
    return { value: reply.outcome.value, state: reply.snapshot.state }
  }

  const command = (line, more = {}) => ({ tool: { title: line, kind: 'execute', input: { command: line }, ...more } })

  test('a turn has its cards in order and an approval, and the next sends only what is new', async () => {
    const { prompts } = await serve('cards')
    const chat = await host.createChat({ server: 'cards', permission: 'read-only' })
    const [byAgent, byDsh] = ['by-agent', 'by-dsh'].map((name) => join(host.workspace, name))
    const diff = { path: join(host.workspace, 'a.txt'), oldText: 'old', newText: 'new' }
    const edit = { file_path: diff.path, old_string: 'old', new_string: 'new' }

    const turn = await chat.run(
      script(
        { say: 'Before. ' },
        command(`touch ${byDsh}`, { ask: true, during: [{ append: byAgent }], output: 'touched' }),
        { say: 'Between. ' },
        { tool: { title: 'Edit', kind: 'edit', input: edit, ask: true, output: [{ type: 'diff', ...diff }] } },
        command('rm -r src', { ask: true }),
        { say: 'After.' },
      ),
      { approve: ({ reason }) => !reason.includes('rm -r src') },
    )

    const [bash, editCard] = [`card:${prefix}bash`, `card:${prefix}edit`]
    expect(turn.end).toEqual({ kind: 'completed' })
    expect(turn.order).toEqual(['text', bash, 'text', editCard, bash, 'text'])
    expect(turn.cards).toMatchObject([
      { args: { command: `touch ${byDsh}` }, output: 'touched', isError: false },
      { args: edit, meta: { diffs: [diff] }, isError: false },
      { output: expect.stringContaining('refused'), isError: true },
    ])
    expect(turn.approvals.map(({ callId }) => callId)).toEqual(turn.cards.map(({ id }) => id))
    expect(readFileSync(byAgent, 'utf8')).toBe('ran\n')
    expect(existsSync(byDsh)).toBe(false)

    await chat.run('And now?')
    const [first, second] = prompts()
    expect(first.text).toContain('You are a')
    expect(first.text).not.toMatch(/bash (tool|result)/)
    expect(second).toEqual({ ...first, text: 'And now?' })
  })

  test("a call of dsh's own tool runs once, in dsh, and the agent gets its result", async () => {
    await serve('bridged', { harnessTools: ['bash'] })
    const chat = await host.createChat({ server: 'bridged', permission: 'danger-full-access' })
    const input = { command: 'echo ran >> bridged.txt; echo "$((6 * 7))"', description: 'Multiply' }

    const turn = await chat.run(script({ mcp: { tool: 'bash', arguments: input } }))
    expect(turn.cards).toMatchObject([{ name: 'bash', args: input, isError: false }])
    expect(JSON.parse(turn.text).content).toEqual([{ type: 'text', text: expect.stringMatching(/^42\s*$/) }])
    expect(readFileSync(join(host.workspace, 'bridged.txt'), 'utf8')).toBe('ran\n')
  })

  test('an edit of the settings applies at once, and spares the running turn', async () => {
    const { server, prompts } = await serve('live', { env: { GREETING: 'first' } })
    const chat = await host.createChat({ server: 'live', permission: 'workspace-write' })
    const edited = { ...server, name: 'Renamed', env: { GREETING: 'second' } }

    const turn = await chat.run(script(command('make', { ask: true }), { echoEnv: 'GREETING' }), {
      async approve() {
        await host.configure({ servers: { live: edited, added: server } })
        await expect.poll(host.routes).toMatchObject({ 'acp-live': 'Renamed', 'acp-added': 'live' })
        return true
      },
    })
    expect(turn).toMatchObject({ text: 'GREETING=first', end: { kind: 'completed' } })

    expect((await chat.run(script({ echoEnv: 'GREETING' }))).text).toBe('GREETING=second')
    expect(new Set(prompts().map(({ pid }) => pid)).size).toBe(2)
    await host.configure({ servers: { added: server } })
    await expect.poll(host.routes).not.toHaveProperty('acp-live')
  })

  test('the page adds, edits and removes a server, and the keys that it cannot see survive', async () => {
    const { server } = await serve('saved', { env: { API_KEY: SECRET } })
    const { revision, config } = (await page('watch')).state.servers[0]

    const edit = { name: 'Saved', env: { REGION: 'north' } }
    await page('edit', { serverId: 'saved', revision, edit, origin: { base: config } })
    const { value: id } = await page('addCommand', { name: 'Extra', commandLine: 'extra-agent --acp' })

    expect(host.stored().servers).toEqual({
      saved: { ...server, name: 'Saved', env: { API_KEY: SECRET, REGION: 'north' } },
      [id]: { name: 'Extra', command: 'extra-agent', args: ['--acp'] },
    })
    expect(await host.routes()).toMatchObject({ 'acp-saved': 'Saved', [`acp-${id}`]: 'Extra' })
    const chat = await host.createChat({ server: 'saved', permission: 'read-only' })
    expect((await chat.run(script({ echoEnv: 'REGION' }))).text).toBe('REGION=north')

    expect(await host.defaultRoute()).toBe('acp-saved')
    await page('remove', { serverId: 'saved' })
    expect(Object.keys(host.stored().servers)).toEqual([id])
    expect(await host.routes()).not.toHaveProperty('acp-saved')
    expect(await host.defaultRoute()).toBe('deepseek-official')
  })

  test("no secret reaches the browser, by dsh's settings API or by the plugin's channel", async () => {
    const env = { API_KEY: SECRET }
    const mcpServers = [{ name: 'docs', command: 'docs-server', env }]
    const servers = { keyed: { ...scriptedAgentCommand(), env, mcpServers }, misspelt: { command: 'agent', evn: env } }
    await host.configure({ env, enviroment: env, servers })
    await expect.poll(host.routes).toHaveProperty('acp-keyed')

    const described = JSON.stringify(await host.describeSettings())
    const shown = JSON.stringify(await page('watch'))
    expect(described).toContain('llm-acp')
    expect(shown).toContain('API_KEY')
    expect(described + shown).not.toContain(SECRET)
  })
})
