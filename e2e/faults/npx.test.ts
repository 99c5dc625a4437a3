import { globSync, mkdtempSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { createProvider } from '@dsh-llm-acp/provider'
import { expect, onTestFinished, test } from 'vitest'
import { serveNpm } from '../support/serve-npm.ts'

const NAME = '@acme/agent'

/** Answers every prompt with who it is, its arguments, and whether `npx` started it. */
const agent = (identity: string): string => `
  import { createInterface } from 'node:readline'
  const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
  const text = ['${identity}', ...process.argv.slice(2), process.env.npm_command ? 'by npx' : 'directly'].join(' ')
  const update = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } }
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method } = JSON.parse(line)
    if (method === 'session/prompt') send({ method: 'session/update', params: { sessionId: 's', update } })
    send({ id, result: { protocolVersion: 1, sessionId: 's', stopReason: 'end_turn' } })
  }`

async function setUp() {
  // Outside the temp folder, so that a sandbox cannot write there.
  const home = mkdtempSync('/var/tmp/dsh-llm-acp-npx-')
  onTestFinished(() => rmSync(home, { recursive: true, force: true }))
  const openRegistry = async () => {
    const opened = await serveNpm(home)
    onTestFinished(opened.close)
    return opened
  }
  const registry = await openRegistry()
  const env = {
    HOME: home,
    XDG_CACHE_HOME: join(home, '.cache'),
    npm_config_cache: join(home, '.npm'),
    npm_config_registry: registry.url,
    npm_config_update_notifier: 'false',
    npm_command: '',
  }

  /** What a new process of `npx -y <line>` answers. */
  async function ask(line: string, preset = 'danger-full-access'): Promise<string> {
    const server = { command: 'npx', args: ['-y', ...line.split(' ')], env }
    const provider = createProvider({ settings: { cwd: home, servers: { agent: server } } })
    onTestFinished(() => provider.close())
    const conversation = { id: 'chat', cwd: home, policy: () => ({ preset }) }
    let answer = ''
    const messages = [{ id: 'first', role: 'user', content: 'Who are you?' } as const]
    for await (const event of provider.startTurn({ server: 'agent', conversation, messages })) {
      if (event.type === 'text') answer += event.text
      if (event.type === 'finish' && 'failure' in event.finish) throw new Error(event.finish.failure.message)
    }
    await provider.close()
    return answer
  }

  const npxFolders = (): string[] => globSync(join(home, '.npm/_npx/*'))
  return { registry, openRegistry, ask, npxFolders }
}

test('an exact version that has run before starts without npx or the network, and no other stands in for it', async () => {
  const { registry, openRegistry, ask, npxFolders } = await setUp()
  for (const version of ['1.0.0', '2.0.0']) registry.publish(NAME, version, agent(version))
  expect(await ask(`${NAME}@1.0.0 --acp`)).toBe('1.0.0 --acp by npx')

  registry.requests.length = 0
  utimesSync(npxFolders()[0]!, 0, 0)
  expect(await ask(`${NAME}@1.0.0 --acp`)).toBe('1.0.0 --acp directly')
  expect(registry.requests).toEqual([])
  expect(await ask(`${NAME}@2.0.0`)).toBe('2.0.0 by npx')

  const other = await openRegistry()
  registry.publish('same-name', '1.0.0', agent('first'))
  other.publish('same-name', '1.0.0', agent('second'))
  expect(await ask('same-name')).toBe('first by npx')
  expect(await ask(`--registry ${other.url} same-name`)).toBe('second by npx')
})

test('a package with no version is updated once a day, and `latest` at every start', async () => {
  const { registry, ask, npxFolders } = await setUp()
  registry.publish(NAME, '1.0.0', agent('1.0.0'))
  expect([await ask(NAME), await ask(`${NAME}@latest`)]).toEqual(['1.0.0 by npx', '1.0.0 by npx'])

  registry.publish(NAME, '2.0.0', agent('2.0.0'))
  expect([await ask(NAME), await ask(`${NAME}@latest`)]).toEqual(['1.0.0 directly', '2.0.0 by npx'])

  const yesterday = new Date(Date.now() - 25 * 60 * 60 * 1000)
  for (const folder of npxFolders()) utimesSync(folder, yesterday, yesterday)
  expect([await ask(NAME), await ask(NAME)]).toEqual(['2.0.0 by npx', '2.0.0 directly'])
})

test('an install that was cut short is left to npx', async () => {
  const { registry, ask, npxFolders } = await setUp()
  registry.publish(NAME, '1.0.0', agent('1.0.0'))
  await ask(`${NAME}@1.0.0`)
  rmSync(join(npxFolders()[0]!, 'package-lock.json'))
  expect(await ask(`${NAME}@1.0.0`)).toBe('1.0.0 by npx')
})

test("in the sandbox, a package that has run before starts from the sandbox's cache or from the user's", async () => {
  const { registry, ask, npxFolders } = await setUp()
  for (const version of ['1.0.0', '2.0.0']) registry.publish(NAME, version, agent(version))
  expect(await ask(`${NAME}@1.0.0`)).toBe('1.0.0 by npx')
  const before = npxFolders()
  expect(await ask(`${NAME}@2.0.0`, 'read-only')).toMatch(/^2\.0\.0 /)
  // What a sandboxed process has written never runs outside.
  expect(npxFolders()).toEqual(before)

  registry.requests.length = 0
  const answers = [await ask(`${NAME}@1.0.0`, 'read-only'), await ask(`${NAME}@2.0.0`, 'read-only')]
  expect([answers, registry.requests]).toEqual([['1.0.0 directly', '2.0.0 directly'], []])
})
