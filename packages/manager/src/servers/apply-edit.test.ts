import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyEdit } from './apply-edit.ts'
import { StoredServer } from './stored-server.ts'

const stored = (keys) => new StoredServer(keys, undefined)

test('an edit leaves other values as they were typed', () => {
  const keys = { command: 'agent --acp', env: { PORT: 8080, OLD: 'x', A_KEY: 'a' }, models: ['m'] }
  expect(applyEdit(stored(keys), { name: 'Named', env: { OLD: null, A_KEY: 'b' }, models: [] })).toEqual({
    command: 'agent --acp',
    env: { PORT: 8080, A_KEY: 'b' },
    name: 'Named',
  })
})

test('an entry whose key was typed in another way can be removed', () => {
  const keys = { command: 'agent', modeMap: { 'Read Only': 'ask', 'plan:think': null } }
  expect(applyEdit(stored(keys), { modeMap: { plan: 'think' } }).modeMap).toEqual({ plan: 'think' })
})

test('variables that lead a pasted line go to env, where they are write-only', () => {
  const keys = applyEdit(stored({}), { commandLine: `A_KEY='a b' MODE=1 agent --acp` })
  expect(keys).toEqual({ command: 'agent', args: ['--acp'], env: { A_KEY: 'a b', MODE: '1' } })
})

test.each([
  ['agent \\\n  --acp', { command: 'agent', args: ['--acp'] }],
  ['A=b \\   agent \\   --acp "x \\ y" \\', { command: 'agent', args: ['--acp', 'x \\ y'], env: { A: 'b' } }],
  ['env A=b agent', { command: 'agent', env: { A: 'b' } }],
  ['A=${MY_KEY} agent', { command: 'agent', env: { A: '${MY_KEY}' } }],
])('%j is pasted as it was meant', (commandLine, keys) => {
  expect(applyEdit(stored({}), { commandLine })).toEqual(keys)
})

test('a value that a stored command sets with env is masked, and survives an edit of the line', () => {
  const server = stored({ command: 'env A=hidden agent' })
  expect(server.config.commandLine).toBe('env A=•••• agent')
  expect(applyEdit(server, { commandLine: 'env A=•••• agent -v' })).toEqual({ command: 'env A=hidden agent -v' })
})

test('a copied shell prompt is dropped, and a quoted dollar sign is kept', () => {
  const keys = applyEdit(stored({}), { commandLine: `$ A_KEY='$a' agent` })
  expect(keys).toEqual({ command: 'agent', env: { A_KEY: '$a' } })
})

test.each(['A_KEY=$MY_KEY agent', 'A_KEY="$(cat key)" agent'])(
  '%s is refused, since no shell expands it',
  (commandLine) => {
    expect(() => applyEdit(stored({}), { commandLine })).toThrow('to fill in A_KEY')
  },
)

test('an env written as a list stays one', () => {
  const keys = applyEdit(stored({ command: 'agent', env: ['A_KEY=a'] }), { env: { B: 'b' } })
  expect(keys.env).toEqual(['A_KEY=a', 'B=b'])
})

test('a map of env with one unreadable value keeps it', () => {
  const env = { A_KEY: { nested: 'a' } }
  expect(applyEdit(stored({ command: 'agent', env }), { env: { B: 'b' } }).env).toEqual({ ...env, B: 'b' })
})

test.each([
  ['env', { env: 42 }, { env: { B: 'b' } }],
  [
    'mcpServers',
    { mcpServers: [{ name: 'no-target', env: { A_KEY: 'a' } }] },
    { mcpServers: [{ name: 'b', transport: 'command', target: 'b', secrets: {} }] },
  ],
])('an unreadable %s is never overwritten', (key, keys, edit) => {
  expect(() => applyEdit(stored({ command: 'agent', ...keys }), edit)).toThrow(`"${key}" cannot be read`)
})

test('an MCP server never gets the headers of one that took its place meanwhile', () => {
  const other = { name: 'other', url: 'https://other.test/', headers: { Authorization: 'theirs' } }
  const mcpServers = [{ storedName: 'a', name: 'a', transport: 'url', target: 'https://a.test/', secrets: {} }]
  const keys = applyEdit(stored({ command: 'agent', mcpServers: [other] }), { mcpServers })
  expect(keys.mcpServers).toEqual([{ name: 'a', url: 'https://a.test/' }])
})

test('an MCP server that changes transport takes none of its secrets along', () => {
  const keys = { command: 'agent', mcpServers: [{ name: 'a', command: 'mcp', env: { A_KEY: 'a' } }] }
  const mcpServers = [{ storedName: 'a', name: 'a', transport: 'url', target: 'https://mcp.test/', secrets: {} }]
  expect(applyEdit(stored(keys), { mcpServers }).mcpServers).toEqual([{ name: 'a', url: 'https://mcp.test/' }])
})

test.each([
  [['--api-key', 'hidden', '--token', 'hidden-too']],
  [['--api-key=hidden']],
  [['--header', 'Authorization: Bearer hidden']],
  [['--api-key=a hidden&hidden']],
  [['--header=Authorization: Bearer hidden']],
  [['--env=A_KEY=hidden']],
  [['--url=https://api.test/?token=hidden']],
  [['--config', '{"apiKey": "hidden", "model": "m"}']],
  [['-c', `A_KEY="a hidden" agent --token hidden -H 'X-Api-Key: hidden'`]],
  [['https://hidden@api.test/']],
  [['https://me:hidden@api.test/?token=hidden&x=1']],
])('a key in the arguments is masked, and survives an edit of the line: %j', (args) => {
  const server = stored({ command: 'agent', args })
  expect(JSON.stringify(server.config)).not.toContain('hidden')
  expect(applyEdit(server, { commandLine: `${server.config.commandLine} --fast` }).args).toEqual([...args, '--fast'])
})

test.each([
  'MY_CONF=hidden OTHER="a hidden" agent',
  'agent --header "Authorization: Bearer hidden',
  'agent "--acp --api-key hidden',
])('a command that cannot be read shows no value either: %s', (command) => {
  expect(stored({ command }).config.commandLine).toMatch(/^(?!.*hidden).*agent/)
})

test.each([
  [['run', 'ghcr.io/monkey:1.0']],
  [['--api-key', '--acp']],
  [['git+ssh://git@host.test/a', '--max-tokens=9']],
])('arguments that hold no key are shown: %j', (args) =>
  expect(stored({ command: 'agent', args }).config.commandLine).toBe(['agent', ...args].join(' ')),
)

test('a mask that was moved to another option is refused', () => {
  const server = stored({ command: 'agent', args: ['--api-key', 'hidden'] })
  expect(() => applyEdit(server, { commandLine: 'agent --echo ••••' })).toThrow('Type the value again')
})

test('any command that is shown as a line and saved again stays the same', async () => {
  const word = fc.string({ unit: fc.constantFrom(...` '"\\$=#*&|;-/aZ中`), maxLength: 8 })
  const program = fc.constantFrom('agent', '/opt/my agent/run', 'C:\\Program Files\\agent.exe', "it's")
  const property = fc.property(program, fc.array(word, { maxLength: 4 }), (command, args) => {
    const server = stored({ command: [command], args })
    expect(stored(applyEdit(server, { commandLine: `${server.config.commandLine} -v` })).words).toEqual([
      command,
      ...args,
      '-v',
    ])
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})

test.each([
  [{ command: 'agent "--acp' }, true],
  [{ command: 'agent', modles: [] }, false],
])('whether the page can mend %j is %s', (keys, expected) => expect(stored(keys).canBeMended).toBe(expected))
