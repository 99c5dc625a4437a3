import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findDialect } from '@dsh-llm-acp/dialects'
import { createTranslator } from '@dsh-llm-acp/translate'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { STRICTEST_FIRST } from '../conversation.ts'
import { answerPermission } from './answer-permission.ts'
import { Grants } from './grants.ts'

const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'approvals-')))
afterAll(() => rmSync(cwd, { recursive: true }))

const optionsOf = (...pairs: string[]) =>
  pairs.map((pair) => pair.split(':')).map(([name, kind]) => ({ name, kind, optionId: name.toLowerCase() }))
const YES_OR_NO = optionsOf('Always:allow_always', 'Yes:allow_once', 'No:reject_once')
const run = (command: string, more = {}) => ({ kind: 'execute', title: 'Shell', rawInput: { command, ...more } })
const write = (path: string, newText = 'new\n') => ({
  kind: 'edit',
  title: 'Write',
  content: [{ type: 'diff', path, oldText: null, newText }],
})
const inSandbox = {
  confinement: { key: 'a', sandbox: { limit: 'workspace-write', mayWrite: (path) => path.startsWith(`${cwd}/`) } },
}

/** A conversation with an agent that has no dialect, unless `context` gives one. */
function setUp(host = {}, context = {}) {
  const policy = { preset: 'workspace-write', planning: false }
  const conversation = { id: 'a', cwd, policy: () => policy, ...host }
  const notices: string[] = []
  const shared = { conversation, dialect: findDialect({ command: 'acme' }), grants: new Grants(), ...context }
  const translator = createTranslator({ dialect: shared.dialect, name: 'Acme', emit() {} })
  let count = 0
  async function request(toolCall, options = YES_OR_NO) {
    const params = { sessionId: 's', toolCall: { toolCallId: `${count++}`, ...toolCall }, options }
    const { outcome } = await answerPermission(params, {
      ...shared,
      subject: translator.permission(params),
      signal: new AbortController().signal,
      notify: ({ en }) => notices.push(en),
    })
    return outcome.optionId ?? outcome.outcome
  }
  return { request, policy, notices }
}

test('`approve` gets the real command, and the real change of an overwrite', async () => {
  const lines = Array.from({ length: 40 }, (_, index) => `line ${index}\n`).join('')
  const [path, changed] = [join(cwd, 'long.txt'), lines.replace('line 3\n', 'three\n').replace('line 37', 'last')]
  writeFileSync(path, lines)
  const approve = vi.fn(() => true)
  const { request, policy } = setUp({ approve })
  policy.preset = 'read-only'
  expect([await request(run('echo a\necho b')), await request(write(path, changed))]).toEqual(['yes', 'yes'])

  const [[command], [edit]] = approve.mock.calls
  expect(command).toMatchObject({ kind: 'execute', command: 'echo a\necho b', sandboxed: false })
  expect(edit).toMatchObject({ paths: [path], diffs: [{ path, oldText: lines, newText: changed }] })
  expect(edit.summary.match(/^[+-].*/gm)).toEqual(['- line 3', '+ three', '- line 37', '+ last'])
})

test('an overwrite of a file that is too large to compare says that it replaces that file', async () => {
  writeFileSync(join(cwd, 'large.txt'), 'x'.repeat(1_500_000))
  const approve = vi.fn(() => true)
  const { request, policy } = setUp({ approve })
  policy.preset = 'read-only'
  await request(write('large.txt'))
  await request(write('missing.txt'))
  expect(approve.mock.calls.map(([{ summary }]) => summary)).toEqual([
    'Change large.txt\nThis replaces all of the existing file large.txt (1,500,000 bytes), whose lines are not shown.\n+ new',
    'Change missing.txt\n+ new',
  ])
})

test('an answer that is neither true nor "conversation" is a refusal', async () => {
  expect(await setUp({ approve: () => 'no' }).request(run('ls'))).toBe('no')
})

describe('an approval for the conversation', () => {
  test('settles fifty equal commands, also if they ask at once, and is never a lasting option', async () => {
    const approve = vi.fn(async () => 'conversation')
    const { request } = setUp({ approve })
    const calls = Array.from({ length: 50 }, (_, index) => run('pnpm test', { description: `Run ${index}` }))
    expect(new Set(await Promise.all(calls.map((call) => request(call))))).toEqual(new Set(['yes']))
    expect(approve).toHaveBeenCalledOnce()
  })

  test('covers no other command, folder or argument, and no stricter preset', async () => {
    const approve = vi.fn(() => false).mockReturnValueOnce('conversation')
    const { request, policy } = setUp({ approve })
    await request(run('pnpm test'))
    for (const call of [run('pnpm test; rm a'), run('pnpm test', { cwd: '/' }), run('pnpm test', { unsafe: true })]) {
      expect(await request(call)).toBe('no')
    }
    policy.planning = true
    expect(await request(run('pnpm test'))).toBe('no')
    policy.planning = false
    expect(await request(run('pnpm test'))).toBe('yes')
  })

  test('of an edit covers later edits of that file alone', async () => {
    const { request } = setUp({ approve: vi.fn(() => false).mockReturnValueOnce('conversation') })
    const answers = [write('/other/a', '1'), write('/other/a', '2'), write('/other/b')]
    expect([await request(answers[0]), await request(answers[1]), await request(answers[2])]).toEqual([
      'yes',
      'yes',
      'no',
    ])
  })
})

describe.each(STRICTEST_FIRST)('under %s', (preset) => {
  const picking = (label: string) => vi.fn(async ([{ id }]) => [{ id, selected: [label] }])
  const under = (host, planning = false) => setUp({ policy: () => ({ preset, planning }), ...host }).request

  test('several ways to say yes are a question', async () => {
    const ask = picking('Green')
    const options = optionsOf('Red:allow_once', 'Green:allow_once', 'Blue:allow_once')
    expect(await under({ ask })({ title: 'Which colour?' }, options)).toBe('green')
    expect(ask.mock.calls[0][0]).toEqual([
      { id: 'choice', question: 'Which colour?', options: [{ label: 'Red' }, { label: 'Green' }, { label: 'Blue' }] },
    ])
    expect(await under({ approve: () => true })({ title: 'Which colour?' }, options)).toBe('cancelled')
  })

  test('with no way to allow once, the user chooses', async () => {
    const options = optionsOf('Always:allow_always', 'Never:reject_always')
    expect(await under({ ask: picking('Always') })(run('ls'), options)).toBe('always')
  })

  test.each([true, false])('a plan is reviewed, and the answer %s reaches the agent', async (answer) => {
    const reviewPlan = vi.fn(() => answer)
    const call = { kind: 'switch_mode', title: 'Ready?', rawInput: { plan: '# Plan\n\n1. Test' } }
    expect(await under({ reviewPlan }, true)(call)).toBe(answer ? 'yes' : 'no')
    expect(reviewPlan.mock.calls).toMatchObject([[{ plan: expect.stringMatching(/^# Plan\n\n1\. Test$/) }]])
  })
})

test('any agent may edit the workspace at once, unless its own mode would have let an ordinary edit through', async () => {
  const { request, policy } = setUp()
  expect([await request(write(join(cwd, 'a'))), await request(write(join(cwd, '../a')))]).toEqual(['yes', 'no'])
  policy.planning = true
  expect(await request(write(join(cwd, 'a')))).toBe('no')
  const dialect = { id: 'acme', permissions: { modes: { 'workspace-write': ['accept-edits'] } } }
  expect(await setUp({}, { dialect }).request(write(join(cwd, 'a')))).toBe('no')
})

describe('in the sandbox', () => {
  test('an edit that it would block is not offered, and the user is told the ways on', async () => {
    const approve = vi.fn(() => true)
    const { request, notices } = setUp({ approve }, inSandbox)
    expect(await request(write('/other/a'))).toBe('no')
    expect(approve).not.toHaveBeenCalled()
    expect(notices).toEqual([expect.stringMatching(/\/other\/a.*writablePaths.*harnessTools/)])
  })

  test('a command still asks, and a read of the workspace does not', async () => {
    const { request } = setUp({}, inSandbox)
    const read = (path: string) => request({ kind: 'read', title: 'Read', locations: [{ path }] })
    expect([await request(run('git push')), await read(join(cwd, 'a')), await read('/a')]).toEqual(['no', 'yes', 'no'])
  })

  test('`approvals: sandboxed` grants commands at once, but never outside it', async () => {
    const server = { name: 'Acme', approvals: 'sandboxed' }
    expect(await setUp({}, { ...inSandbox, server }).request(run('pnpm test'))).toBe('yes')
    expect(await setUp({}, { confinement: { key: '' }, server }).request(run('pnpm test'))).toBe('no')
  })
})

test('the path of an edit that the sandbox would block is told without secrets or control characters', async () => {
  const { request, notices } = setUp({}, { ...inSandbox, mask: (text) => text.replace('hunter2', '[redacted]') })
  await request({ kind: 'edit', locations: [{ path: '/hunter2/\u202Egnp.exe' }] })
  expect(notices).toEqual([expect.stringContaining('/[redacted]/<U+202E>gnp.exe')])
})
