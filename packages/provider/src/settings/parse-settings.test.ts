import { homedir } from 'node:os'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { PLUGIN_KEYS, SERVER_KEYS } from './keys.ts'
import { parseSettings, routeOf } from './parse-settings.ts'

const server = (keys) => parseSettings({ servers: { a: { command: 'agent', ...keys } } }).servers[0]
const inChinese = expect.objectContaining({ zh: expect.stringMatching(/\p{Script=Han}.*[。？]$/u) })

test('gives every key its default', () => {
  expect(parseSettings(undefined, null, { servers: { a: { command: 'agent' } } })).toEqual({
    servers: [
      {
        id: 'a',
        name: 'a',
        command: 'agent',
        args: [],
        env: {},
        models: [],
        customModels: [],
        modeMap: {},
        subagentMap: {},
        mcpServers: [],
        harnessTools: 'auto',
        sandbox: 'auto',
        writablePaths: [],
        approvals: 'ask',
        options: {},
      },
    ],
    emitReasoning: true,
    emitToolCalls: true,
    emitProgress: false,
    includeHarnessPrompt: true,
    defaultModelId: 'default',
    initTimeoutMs: 120_000,
    sessionTimeoutMs: 60_000,
    authTimeoutMs: 15_000,
    interactiveAuthTimeoutMs: 300_000,
    disposeEofGraceMs: 6000,
    disposeGraceMs: 3000,
    idleTimeoutMs: 600_000,
    maxIdleSessions: 4,
    problems: [],
    problemTexts: [],
  })
})

test('later layers win per key and per whole server, and the shared env merges', () => {
  const settings = parseSettings(
    {
      cwd: '/one',
      idleTimeoutMs: 5,
      env: { A: '1', B: '1' },
      servers: { a: { command: 'old', args: ['x'] }, b: 'kept' },
    },
    {
      cwd: '/two',
      idleTimeoutMs: null,
      env: { B: '2', C: '2' },
      servers: { a: { command: 'new', env: { C: '3' } }, b: null },
    },
  )
  expect(settings).toMatchObject({ cwd: '/two', idleTimeoutMs: 5, problems: [] })
  expect(settings.servers).toMatchObject([
    { command: 'new', args: [], env: { A: '1', B: '2', C: '3' } },
    { command: 'kept', env: { A: '1', B: '2', C: '2' } },
  ])
})

describe('a server', () => {
  test('with empty keys equals one without them', () => {
    const empty = Object.fromEntries(SERVER_KEYS.filter((key) => key !== 'command').map((key) => [key, null]))
    expect(server(empty)).toEqual(server({}))
  })

  test.each([
    [{ args: ['--port', 80, true, ''] }, 'args', ['--port', '80', 'true', '']],
    [{ args: '--acp --title "a b"' }, 'args', ['--acp', '--title', 'a b']],
    [{ args: 3 }, 'args', ['3']],
    [{ command: 'npx -y agent', args: ['--acp'] }, 'args', ['-y', 'agent', '--acp']],
    [{ command: ['my agent', 'acp'] }, 'command', 'my agent'],
    [{ command: '~/bin/agent' }, 'command', `${homedir()}/bin/agent`],
    [{ args: ['~/x', '~', '~1.2'] }, 'args', [`${homedir()}/x`, homedir(), '~1.2']],
    [{ env: { A: 1, B: false, C: null, D: '', E: '~/e' } }, 'env', { A: '1', B: 'false', D: '', E: `${homedir()}/e` }],
    [{ env: ['A=b=c', 'D="e f"', { G: 1 }, { name: 'H', value: 'i' }] }, 'env', { A: 'b=c', D: 'e f', G: '1', H: 'i' }],
    [{ env: 'A=1\r\nB=2\n' }, 'env', { A: '1', B: '2' }],
    [{ env: { 'A=1': null } }, 'env', { A: '1' }],
    [{ name: 42 }, 'name', '42'],
    [{ models: 'x, y' }, 'models', ['x', 'y']],
    [{ models: [5.1, 'x', null, 'x'] }, 'models', ['5.1', 'x']],
    [
      { customModels: ['x', { id: 4, name: 'Four' }] },
      'customModels',
      [
        { id: 'x', name: 'x' },
        { id: '4', name: 'Four' },
      ],
    ],
    [{ modeMap: { 'read-only': 'ask', plan: null } }, 'modeMap', { 'read-only': 'ask' }],
    [{ modeMap: { 'Read-Only': 'ask', Mine: 'all' } }, 'modeMap', { 'read-only': 'ask', Mine: 'all' }],
    [{ modeMap: { 'Read Only': 'a', workspace_write: 'b' } }, 'modeMap', { 'read-only': 'a', 'workspace-write': 'b' }],
    [{ modeMap: { readonly: 'a', 'read-only': 'b' } }, 'modeMap', { readonly: 'a', 'read-only': 'b' }],
    [{ modeMap: { Plan: 'think' } }, 'modeMap', { Plan: 'think', plan: 'think' }],
    [{ modeMap: { 'read-only:ask': null } }, 'modeMap', { 'read-only': 'ask' }],
    [{ subagentMap: { readonly: 'silent' } }, 'subagentMap', { 'read-only': 'silent' }],
    [{ options: { 'fast:true': null, 'url = a:b': null } }, 'options', { fast: 'true', url: 'a:b' }],
    [{ options: { 'a:b': 'Terse ' } }, 'options', { 'a:b': 'Terse' }],
    [{ writablePaths: ['/my files/[id]', '/at/10:30'] }, 'writablePaths', ['/my files/[id]', '/at/10:30']],
    [{ harnessTools: 'bash' }, 'harnessTools', ['bash']],
    [{ harnessTools: 'None' }, 'harnessTools', 'none'],
    [{ harnessTools: false }, 'harnessTools', 'none'],
    [{ harnessTools: [] }, 'harnessTools', 'none'],
    [{ sandbox: false }, 'sandbox', 'off'],
    [{ sandbox: 'Always' }, 'sandbox', 'always'],
    [{ approvals: 'sandboxed' }, 'approvals', 'sandboxed'],
    [{ writablePaths: '~/a, b' }, 'writablePaths', [`${homedir()}/a, b`]],
    [{ options: { fast: true, level: 2, mood: null } }, 'options', { fast: true, level: '2' }],
    [{ env: { A: '${KEY}' } }, 'env', { A: '${KEY}' }],
    [
      { mcpServers: { name: 'm', command: 'serve --stdio' } },
      'mcpServers',
      [{ name: 'm', command: 'serve', args: ['--stdio'], env: {} }],
    ],
    [
      { mcpServers: { m: { type: 'http', url: 'https://example.com/', headers: ['X-Key: a:b'] } } },
      'mcpServers',
      [{ name: 'm', url: 'https://example.com/', headers: { 'X-Key': 'a:b' } }],
    ],
  ])('reads %j', (typed, key, expected) => {
    expect(server(typed)[key]).toEqual(expected)
  })

  test('keeps the shared env from its MCP servers', () => {
    const { servers } = parseSettings({
      env: { KEY: 'k' },
      servers: { a: { command: 'x', mcpServers: [{ name: 'm', command: 'y' }] } },
    })
    expect(servers[0].mcpServers[0].env).toEqual({})
  })

  test.each([
    [{ command: null }, 'servers.a needs a "command"'],
    [{ comand: 'x' }, 'unknown key "comand". Did you mean "command"?'],
    [{ mcp_servers: [] }, 'Did you mean "mcpServers"?'],
    [{ environment: {} }, 'Did you mean "env"?'],
    [{ cwd: '/x' }, '"cwd". It applies to all servers'],
    [{ API_KEY: 'hunter2' }, '"API_KEY". If it is a variable, indent it under "env"'],
    [{ 'API_KEY:hunter2': null }, '"API_KEY". Put a colon and a space'],
    [{ other: { command: 'x' } }, 'If it is a server'],
    [{ args: ['--dir', null] }, 'servers.a.args[1] is empty'],
    [{ args: [{ '--x': 'y' }] }, 'servers.a.args[0] must be text'],
    [{ env: { ID: 2 ** 64 } }, 'servers.a.env.ID was read as a number'],
    [{ env: { A: ['hunter2'] } }, 'servers.a.env.A must be text'],
    [{ env: { A: 'hunter2\0' } }, 'servers.a.env.A holds a NUL'],
    [{ env: { A: '“hunter2”' } }, 'servers.a.env.A has a typographic quote'],
    [{ env: 'A=‘hunter2’' }, 'servers.a.env.A has a typographic quote'],
    [{ args: ['--key=“hunter2”'] }, 'servers.a.args[0] has a typographic quote'],
    [{ args: ['—acp'] }, 'servers.a.args[0] has a typographic dash'],
    [{ command: 'npx –y agent' }, 'servers.a.command has a typographic dash'],
    [{ env: { A: 'hunter2\uFFFD' } }, 'servers.a.env.A holds a character that is not UTF-8'],
    [{ env: { A: 'hunter2\u200B' } }, 'servers.a.env.A starts or ends with an invisible character'],
    [{ mcpServers: [{ name: 'harness', command: 'x' }] }, "mcpServers[0].name is kept for the host's own tools"],
    [{ env: { A: '${hunter2}' } }, 'servers.a.env.A is not a reference'],
    [{ sandbox: true }, 'servers.a.sandbox must be auto, always or off'],
    [{ sandbox: 'off', approvals: 'sandboxed' }, 'servers.a.approvals cannot be "sandboxed"'],
    [{ writablePaths: ['cache'] }, 'servers.a.writablePaths[0] must be an absolute path'],
    ...['/a, /b', '/a,~/b', '/a:/b', '/a;/b', '/a /b', '/a\n/b', '/a,', 'C:\\a;D:\\b'].map((writablePaths) => [
      { writablePaths },
      'servers.a.writablePaths[0] seems to be a list of paths',
    ]),
    [{ writablePaths: ['/a', '/b/*'] }, 'servers.a.writablePaths[1] holds a *'],
    [{ options: ['fast'] }, 'servers.a.options must be a map'],
    [{ env: ['A=1', 'hunter2'] }, 'servers.a.env needs a name and a value in entry 2'],
    [{ env: 'A=hunter2 B=2' }, 'several entries on one line'],
    [{ subagentMap: { x: 'quiet' } }, 'servers.a.subagentMap.x must be notice or silent'],
    [{ modeMap: 'plan' }, 'servers.a.modeMap must be a map'],
    [{ harnessTools: ['auto', 'bash'] }, 'not a mix'],
    [{ customModels: [{ name: 'x' }] }, 'servers.a.customModels[0] needs an "id"'],
    [{ mcpServers: [{ name: 'm', command: 'x', url: 'http://x/' }] }, 'mcpServers[0] takes either'],
    [{ mcpServers: [{ name: 'm', url: 'localhost:80' }] }, 'mcpServers[0].url must be a URL'],
    [{ mcpServers: [{ name: 'm', url: 'http://x/', headers: { A: 'hunter2\nB' } }] }, 'headers.A holds a line break'],
    [
      {
        mcpServers: [
          { name: 'm', command: 'x' },
          { name: 'm', command: 'y' },
        ],
      },
      'mcpServers[1].name is used twice',
    ],
  ])('is invalid with %j', (typed, message) => {
    const invalid = server({ name: 'Shown', ...typed })
    expect(invalid).toEqual({ id: 'a', name: 'Shown', problem: expect.stringContaining(message), text: inChinese })
    expect(JSON.stringify(invalid)).not.toContain('hunter2')
  })
})

test('reads quoted numbers and booleans', () => {
  expect(parseSettings({ emitReasoning: 'no', emitProgress: 'True', idleTimeoutMs: '1_000', cwd: '~' })).toMatchObject({
    emitReasoning: false,
    emitProgress: true,
    idleTimeoutMs: 1000,
    cwd: homedir(),
    problems: [],
  })
})

test.each([
  ['text', 'must be a map'],
  [{ idleTimeoutMs: '10m' }, 'idleTimeoutMs must be a whole number of milliseconds'],
  [{ idleTimeoutMs: 2 ** 31 }, 'idleTimeoutMs must be a whole number of milliseconds'],
  [{ maxIdleSessions: -1 }, 'maxIdleSessions must be a whole number'],
  [{ emitProgress: 'maybe' }, 'emitProgress must be true or false'],
  [{ server: {} }, 'Did you mean "servers"?'],
  [{ gemini: { command: 'x' } }, 'If it is a server'],
  [{ command: 'x' }, "belongs directly under a server's id"],
  [{ servers: [{ command: 'x' }] }, 'servers must be a map'],
  [{ servers: { command: 'npx' } }, "belongs directly under a server's id"],
  [{ servers: { emitProgress: true } }, 'move it next to "servers"'],
  [{ servers: { API_KEY: 'hunter2' } }, 'indent it under "env"'],
  [{ servers: { '???': 'x' } }, 'cannot use the id "???"'],
  [JSON.parse('{"servers":{"__proto__":{"command":"x"}}}'), 'cannot use the id "__proto__"'],
  [JSON.parse('{"__proto__":{"cwd":"/x"}}'), 'unknown key "__proto__"'],
  [JSON.parse('{"env":{"__proto__":"hunter2"}}'), 'env needs a name and a value'],
])('reports %j and keeps the defaults', (layer, message) => {
  const settings = parseSettings(layer)
  expect(settings).toEqual({
    ...parseSettings(),
    problems: [expect.stringContaining(message)],
    problemTexts: [inChinese],
  })
  expect(settings.problems[0]).not.toContain('hunter2')
})

test('gives odd ids a route, and a shared route to the first id', () => {
  const { servers, problems } = parseSettings({
    servers: { 'My Agent': 'x', 'My/Agent': 'y', 通义: 'z', constructor: 'w' },
  })
  expect(servers.map(({ id }) => routeOf(id))).toEqual(['acp-My-Agent', 'acp-通义', 'acp-constructor'])
  expect(problems).toEqual([expect.stringContaining('"My Agent" already has the route acp-My-Agent')])
})

const withKeys = (keys, value) => fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 3 })

test('never throws, and a bad server never harms a good one', async () => {
  const anything = fc.oneof(
    fc.anything({
      maxDepth: 2,
      withBigInt: true,
      withDate: true,
      withMap: true,
      withNullPrototype: true,
      withSparseArray: true,
    }),
    fc.string({ unit: fc.constantFrom(...'a/\\ "\'=:~-\n\0') }),
  )
  const mcpServers = fc.array(withKeys(['name', 'command', 'args', 'env', 'url', 'headers'], anything))
  const bad = fc.oneof(
    anything,
    withKeys(SERVER_KEYS, anything).map((keys) => ({ command: 'x', ...keys })),
    fc.record({ command: fc.constant('x'), mcpServers }),
  )
  await fc.assert(
    fc.property(fc.oneof(anything, withKeys(PLUGIN_KEYS, anything)), bad, (layer, input) => {
      const { servers } = parseSettings(layer, { servers: { bad: input, good: 'agent' } })
      expect(servers.find(({ id }) => id === 'good').command).toBe('agent')
      const read = servers.find(({ id }) => id === 'bad')
      expect(read.problem ?? read.command).toMatch(/[^]/)
      expect(read.problem ?? '').not.toContain('Invalid input')
    }),
    { seed: 1, numRuns: 2000 },
  )
})
