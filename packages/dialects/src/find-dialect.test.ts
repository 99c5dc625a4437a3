import { expect, test } from 'vitest'
import { findDialect } from './find-dialect.ts'
import { knownAgents } from './known-agents.ts'

const dialectOf = (command, handshake) => findDialect({ command, handshake })

test.each([
  ['npx', ['-y', '@agentclientprotocol/claude-agent-acp@0.117.1'], 'claude'],
  ['pnpm', ['dlx', '@qwen-code/qwen-code', '--acp'], 'qwen'],
  ['npx', ['-y', '--registry', 'https://npm.test', '@qwen-code/qwen-code', '--acp'], 'qwen'],
  ['codex-acp', [], 'codex'],
  ['/opt/bin/opencode', ['acp'], 'opencode'],
  ['C:\\Program Files\\nodejs\\Gemini.CMD', ['--acp'], 'gemini'],
  ['node', ['/lib/node_modules/@google/gemini-cli/bundle/index.js'], 'gemini'],
  ['devin', ['acp'], 'devin'],
  ['npx', ['@tencent-ai/codebuddy-code', '--acp'], 'codebuddy'],
  ['uvx', ['fast-agent-acp==0.9.30', '-x'], 'fast-agent'],
  ['/agents/poolside/pool-linux-amd64', ['acp'], 'poolside'],
  ['./dist-package/cursor-agent', ['acp'], 'cursor'],
  ['npx', ['@google/gemini-cli-fork'], 'generic'],
  ['my-agent', ['--model', 'gemini'], 'generic'],
  ['/home/qwen/agent', [], 'generic'],
])('%s %j is %s', (command, args, id) => {
  expect(findDialect({ command, args }).id).toBe(id)
})

test('the handshake wins, unless it names no known agent', () => {
  expect(dialectOf('./wrapper.sh', { agentInfo: { name: 'OpenCode' } }).id).toBe('opencode')
  expect(dialectOf('gemini', { agentInfo: { name: 'qwen-code' } }).id).toBe('qwen')
  expect(dialectOf('gemini', { agentInfo: { name: 7 } }).id).toBe('gemini')
})

test('the caller’s own agents come first, and keep the generic defaults', () => {
  const own = [
    { agentName: /^acme$/g, dialect: { id: 'acme', tested: false } },
    { programs: ['gemini'], dialect: { id: 'my-gemini', tested: false } },
  ]
  const idOf = (command, name) => findDialect({ command, handshake: { agentInfo: { name } } }, own).id
  expect([idOf('x', 'acme'), idOf('x', 'acme'), idOf('gemini', 'gemini-cli'), idOf('x', 'cline')]).toEqual([
    'acme',
    'acme',
    'my-gemini',
    'cline',
  ])
  expect(findDialect({ command: 'gemini' }, own).guardPrompt('/x')).toBe('The user writes:\n/x')
})

test('a sign-in hint names the command and the key, in each language', () => {
  const { hint, hintText } = dialectOf('copilot').signIn
  expect(hint).toBe('Run `copilot login` in a terminal and sign in, or set COPILOT_GITHUB_TOKEN in the server’s env.')
  expect(hintText.zh).toMatch(/终端.*copilot login.*COPILOT_GITHUB_TOKEN/)
})

test('no two agents share an id, a package or a program, and what is kept read-only lies in the agent’s state', () => {
  const marks = [
    knownAgents.map(({ dialect }) => dialect.id),
    ...['packages', 'programs'].map((key) => knownAgents.flatMap((agent) => agent[key] ?? [])),
  ]
  for (const names of marks) expect(names).toEqual([...new Set(names)])
  const strays = knownAgents.flatMap(({ dialect: { state } }) =>
    (state?.readOnly ?? []).filter(
      (path) => ![...state.folders, ...(state.formerFolders ?? [])].some((folder) => path.startsWith(`${folder}/`)),
    ),
  )
  expect(strays).toEqual([])
})

test('an agent that has not been run is never trusted to ask', () => {
  expect(knownAgents.filter(({ dialect }) => !dialect.tested && dialect.permissions?.heldByApprovals)).toEqual([])
})

test('steering is used where it is offered, and never starts a turn', () => {
  expect(dialectOf('codex-acp', {}).steering).toBeUndefined()
  const { steering } = dialectOf('codex-acp', { _meta: { steering: { supported: true } } })
  expect(steering.request('s', []).params._meta).toEqual({ steering: { idleBehavior: 'promptRequired' } })
  expect([{ outcome: 'injected' }, { outcome: 'promptRequired' }, null].map(steering.accepted)).toEqual([
    true,
    false,
    false,
  ])
})

test.each([
  [
    'opencode-login',
    'opencode/big-pickle',
    ['opencode/big-pickle', 'opencode/a-free', 'opencode/b-free', 'mine/c'],
    true,
  ],
  ['opencode-login', 'opencode/big-pickle', ['opencode/big-pickle', 'opencode/a-free', 'opencode/paid'], false],
  ['opencode-login', 'mine/c:free', ['opencode/a-free', 'mine/c:free'], false],
  ['fork-login', 'fork/auto/free', ['fork/auto/free', 'fork/paid', 'fork/dear'], true],
])('with the sign-in method %s, %s among %j is a free fallback: %s', (id, current, models, expected) => {
  expect(dialectOf('./agent', { authMethods: [{ id }] }).isFreeFallback(current, models)).toBe(expected)
})

test('only a prompt that starts with a slash is guarded', () => {
  const { guardPrompt } = dialectOf('opencode')
  expect(guardPrompt(' /notes/x.txt is missing')).toBe('The user writes:\n /notes/x.txt is missing')
  expect(guardPrompt('see /x')).toBe('see /x')
})

test('Qwen’s questions are read from a permission request and answered by index', () => {
  const { questions } = dialectOf('qwen')
  const options = [{ optionId: 'proceed_once', kind: 'allow_once' }]
  const qwenQuestions = [{ question: 'Colour?', options: [{ label: 'Red' }], multiSelect: true }]
  const asked = questions({ options, toolCall: { _meta: { qwenInteractionKind: 'user_question', qwenQuestions } } })
  expect(asked.questions).toEqual([{ id: '0', ...qwenQuestions[0] }])
  expect(asked.respond([{ id: '0', selected: ['Red'], custom: 'teal' }])).toEqual({
    outcome: { outcome: 'selected', optionId: 'proceed_once' },
    answers: { 0: 'Red, teal' },
  })
  expect(questions({ options, toolCall: {} })).toBeUndefined()
})

test('Devin signs in with its own key only', () => {
  const { eager } = dialectOf('devin', { authMethods: [{ id: 'browser' }, { id: 'api-key' }] }).signIn
  expect(eager({ DEVIN_API_KEY: 'k' })).toEqual({ methodId: 'api-key', meta: { api_key: 'k' } })
  expect(eager({ OPENAI_API_KEY: 'k' })).toBeUndefined()
})

test('CodeBuddy’s login link is found', () => {
  const { loginUrl } = dialectOf('codebuddy').signIn
  expect(loginUrl('_codebuddy.ai/authUrl', { authUrl: 'https://example.com' })).toBe('https://example.com')
  expect(loginUrl('other', { authUrl: 'https://example.com' })).toBeUndefined()
})

test.each(['mcp_harness_mcp__a__b__mcp_harness_mcp__a__b_1798749173456_0', 'mcp_harness_mcp__a__b__x7k2'])(
  'Gemini’s MCP call is recognised from its id, %s',
  (id) => {
    const report = { source: 'tool_call', kind: 'other', id, meta: {} }
    expect(dialectOf('gemini').readCall(report).mcpTool).toBe('harness__mcp__a__b')
  },
)

test('the user is told when Kimi asks about a call that it shows only in part', () => {
  const request = { source: 'permission', kind: 'other', input: {}, text: 'Requesting approval to Running: rm a…' }
  const { readCall } = dialectOf('kimi')
  expect(readCall(request).caveat.code).toBe('requestCutShort')
  expect(readCall({ ...request, kind: 'execute', name: 'Bash' }).caveat, 'its report has it whole').toBeUndefined()
})
