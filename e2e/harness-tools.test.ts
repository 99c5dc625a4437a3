import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createDsh, until, type Dsh, type Web } from './support/index.ts'
import { addNotesToDsh } from './support/notes.ts'
import { processesWith } from './support/processes.ts'

const call = (tool: string, input = {}) => ({ mcp: { server: 'harness', tool, arguments: input } })
const shell = (command: string) => call('bash', { command, description: 'Run a test command' })

let dsh: Dsh
let web: Web
let calls: () => string[]
let agents: Record<'stdio' | 'http' | 'shell' | 'none', ReturnType<Dsh['scriptedAgent']>>

beforeAll(async () => {
  dsh = await createDsh({ shared: true })
  agents = {
    stdio: dsh.scriptedAgent(),
    http: dsh.scriptedAgent({ mcpHttp: true }),
    shell: dsh.scriptedAgent({ mcpHttp: true }),
    none: dsh.scriptedAgent(),
  }
  const mcpServers = [
    { name: 'local', command: '/opt/notes --stdio', env: { NOTES_TOKEN: 'hunter2-hunter2' } },
    { name: 'remote', url: 'http://127.0.0.1/mcp' },
  ]
  dsh.configure({
    servers: {
      stdio: agents.stdio.server,
      http: agents.http.server,
      shell: { ...agents.shell.server, harnessTools: ['bash', 'bsah'] },
      none: { ...agents.none.server, harnessTools: 'none', mcpServers },
    },
  })
  calls = addNotesToDsh(dsh)
  web = await dsh.startWeb()
})
afterAll(() => dsh.dispose())

const trafficOf = async (serverId: string) => JSON.stringify(await web.call('traffic', { serverId }, '/llm-acp'))

/** Speaks to the endpoint of the latest session of an agent, as that agent would. */
async function connect(agent: ReturnType<Dsh['scriptedAgent']>) {
  const [{ url, headers }] = agent.received('session/new').at(-1).params.mcpServers
  const own = { authorization: headers[0].value }
  const post = (method: string, params: object, sent: Record<string, string>) =>
    fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...sent },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    })
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } }
  const session = { 'mcp-session-id': (await post('initialize', hello, own)).headers.get('mcp-session-id') }
  const listed = await (await post('tools/list', {}, { ...own, ...session })).text()
  return {
    own,
    tools: JSON.parse(/^data: (\{.*)/m.exec(listed)[1]).result.tools.map(({ name }) => name),
    addNote: (text: string, sent: Record<string, string>) =>
      post('tools/call', { name: 'notes_add', arguments: { text } }, { ...sent, ...session }),
  }
}

test.each(['standard', 'code'])(
  'runs a call through the stdio relay, in its place, in %s mode',
  async (agentPreset) => {
    const chat = await web.createChat({ agentPreset })
    const turn = await chat.run(script({ say: 'Before' }, call('notes_add', { text: agentPreset })))
    expect(turn.order).toEqual(['text', 'card:mcp__notes__add', 'text'])
    expect(turn.text).toContain(`noted ${agentPreset.toUpperCase()}`)
    expect(calls().filter((text) => text === agentPreset)).toHaveLength(1)
  },
)

test("offers what the user added and dsh's skills, under names that fit a model's API", async () => {
  const cwd = dsh.folder('with-skill')
  // dsh looks for skills beside the nearest `.git`, and the temp folder may hold one.
  mkdirSync(join(cwd, '.git'))
  mkdirSync(join(cwd, '.dsh/skills/greet'), { recursive: true })
  writeFileSync(join(cwd, '.dsh/skills/greet/SKILL.md'), '---\nname: greet\ndescription: Greets.\n---\nSay ahoy.\n')
  const chat = await web.createChat({ server: 'http', cwd })
  expect((await chat.run(script(call('skill', { name: 'greet' })))).text).toContain('Say ahoy.')

  const { tools } = await connect(agents.http)
  const long = expect.stringMatching(/^notes_summarise_\w{32,33}$/)
  expect(tools).toEqual(['notes_add', 'notes_draw', long, 'notes_wait', 'skill'])
  expect((await chat.run(script(call(tools[2])))).cards).toMatchObject([{ output: 'a short summary' }])
})

test("holds a bridged bash to dsh's sandbox, and never takes it for the mirror of the agent's own", async () => {
  const target = join(dsh.workspace, 'bridged.txt')
  const chat = await web.createChat({ server: 'shell', permission: 'read-only' })
  const own = { title: 'true', kind: 'execute', input: { command: 'true' }, output: 'its own' } as const
  const turn = await chat.run(script({ tool: own }, shell('echo real-$((6*7))'), shell(`touch ${target}`)))
  expect(turn.cards).toMatchObject([
    { name: 'bash', output: 'its own' },
    { name: 'bash', output: expect.stringContaining('real-42') },
    { name: 'bash', output: expect.stringMatching(/sandbox/i) },
  ])
  expect(existsSync(target)).toBe(false)
  expect(dsh.output).toContain('harnessTools names "bsah"')

  await chat.setPermission('workspace-write')
  const during = await chat.run(script({ tool: { ...own, during: [shell(`touch ${target}`)] } }))
  expect(during.cards.map(({ isError }) => isError)).toEqual([false, false])
  expect(existsSync(target)).toBe(true)
})

test("asks dsh's own approval for a bridged call, once", async () => {
  const target = join(dsh.workspace, 'approved.txt')
  const chat = await web.createChat({ server: 'shell', permission: 'read-only' })
  const wider = { sandbox_permissions: 'workspace-write', justification: 'To make a file' }
  const step = call('bash', { command: `touch ${target}`, description: 'Make a file', ...wider })
  for (const approve of [false, true]) {
    expect((await chat.run(script(step), { approve })).approvals).toMatchObject([{ toolName: 'bash' }])
    expect(existsSync(target)).toBe(approve)
  }
})

test("refuses a call with no token, another conversation's token or a foreign origin, and one outside a turn", async () => {
  await (await web.createChat({ server: 'http' })).run('Hello')
  const other = await connect(agents.http)
  const turn = await (await web.createChat({ server: 'http' })).send(script({ say: 'Working' }, { hang: true }))
  await turn.until(({ text }) => text)
  const { own, addNote } = await connect(agents.http)

  expect((await addNote('refused', {})).status).toBe(403)
  expect((await addNote('refused', other.own)).status).toBe(404)
  expect((await addNote('refused', { ...own, origin: 'https://example.com' })).status).toBe(403)
  expect(await (await other.addNote('refused', other.own)).text()).toContain('only during a turn')
  expect(await (await addNote('accepted', own)).text()).toContain('noted ACCEPTED')
  await turn.cancel()
  expect(calls()).not.toContain('refused')

  const traffic = await trafficOf('http')
  expect(traffic).toContain('Authorization')
  expect(traffic).not.toContain(own.authorization.replace('Bearer ', ''))
})

test('offers no bridge with harnessTools: none, and passes the mcpServers that the agent can use', async () => {
  await (await web.createChat({ server: 'none' })).run('Hello')
  expect(agents.none.received('session/new').at(-1).params.mcpServers).toEqual([
    {
      name: 'local',
      command: '/opt/notes',
      args: ['--stdio'],
      env: [{ name: 'NOTES_TOKEN', value: 'hunter2-hunter2' }],
    },
  ])
  expect(dsh.output).toContain('"remote" was left out')
  const traffic = await trafficOf('none')
  expect(traffic).toContain('NOTES_TOKEN')
  expect(traffic).not.toContain('hunter2')
})

test('leaves no relay or agent behind when dsh is killed during a call', async () => {
  const ours = () => dsh.processes().filter(({ command }) => /scripted-agent/.test(command))
  await (await web.createChat({ server: 'stdio' })).send(script(call('notes_wait')))
  await until('the call to start', () => calls().includes('waiting'))
  const [, relayToken] = agents.stdio
    .received('session/new')
    .at(-1)
    .params.mcpServers[0].env.map(({ name, value }) => `${name}=${value}`)
  expect(processesWith(relayToken)).toHaveLength(1)
  expect(ours()).not.toEqual([])

  await web.stop('SIGKILL')
  await expect.poll(() => [...ours(), ...processesWith(relayToken)]).toEqual([])
})
