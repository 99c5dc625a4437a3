import { link, mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { areOrdinaryWorkspaceFiles } from '../src/permissions/workspace-paths.ts'
import { Chat, setUp, until } from './chat.ts'

const modes = ['start', 'strict', 'edits', 'all', 'plan']
const modeMap = { 'read-only': 'strict', 'workspace-write': 'edits', 'danger-full-access': 'all' }
const sayMode = { modes, onPrompt: (turn) => turn.play({ say: turn.session.mode }) }
const asks = script({
  tool: { title: 'rm x', kind: 'execute', input: { command: 'rm x' }, ask: true, during: [{ say: 'ran' }] },
})
const answers = (spawn) => spawn.processes[0].received.flatMap(({ result }) => result?.outcome ?? [])

const root = await mkdtemp(join(tmpdir(), 'permissions-'))
const cwd = join(root, 'workspace')
await mkdir(join(cwd, '.git'), { recursive: true })
await writeFile(join(root, 'outside.txt'), '')
await symlink(root, join(cwd, 'out'))
await symlink(join(root, 'missing'), join(cwd, 'dangling'))
await symlink(join(cwd, '.git'), join(cwd, 'hidden'))
await link(join(root, 'outside.txt'), join(cwd, 'hard'))
afterAll(() => rm(root, { recursive: true }))

describe('modes', () => {
  test('follow the preset at each prompt, its name first, and planning', async () => {
    const { chat } = setUp({ agent: sayMode, server: { modeMap: { ...modeMap, careful: 'strict', plan: 'plan' } } })
    const modeUnder = async (policy) => (await Object.assign(chat, { policy }).say('go')).text
    expect(await modeUnder({ preset: 'danger-full-access' })).toBe('all')
    expect(await modeUnder({ preset: 'read-only' })).toBe('strict')
    expect(await modeUnder({ preset: 'workspace-write', planning: true })).toBe('plan')
    expect(await modeUnder({ preset: 'workspace-write' })).toBe('edits')
    expect(await modeUnder({ preset: 'workspace-write', name: 'careful' })).toBe('strict')
  })

  test('fall back to a stricter one, and with none the prompt is not sent', async () => {
    const { chat, provider, prompts, withServer } = setUp({
      agent: sayMode,
      server: { modeMap: { ...modeMap, 'workspace-write': 'gone' } },
    })
    expect((await chat.say('go')).text).toBe('strict')
    provider.configure(withServer({ modeMap: { 'workspace-write': 'gone' } }))
    expect(await chat.say('again')).toMatchObject({
      ending: 'MODE_REFUSED',
      message: expect.stringContaining('"gone"'),
    })
    expect(prompts()).toEqual([['go']])
  })

  test('leave a loose one when the next preset names none', async () => {
    const { chat } = setUp({ agent: sayMode, server: { modeMap: { 'danger-full-access': 'all' } } })
    chat.policy = { preset: 'danger-full-access' }
    await chat.say('go')
    chat.policy = { preset: 'read-only' }
    expect((await chat.say('go')).text).toBe('start')
  })

  test('are not crossed between conversations on one process', async () => {
    const { chat, provider, spawn } = setUp({ agent: sayMode, server: { modeMap } })
    const strict = Object.assign(new Chat(provider), { policy: { preset: 'read-only' } })
    expect(await Promise.all([chat.say('go'), strict.say('go')])).toMatchObject([{ text: 'edits' }, { text: 'strict' }])
    expect(spawn.processes).toHaveLength(1)
  })

  test('change when the preset is tightened mid-turn', async () => {
    const { chat, spawn, prompts } = setUp({ agent: { modes }, server: { modeMap } })
    const turn = chat.start(script({ hang: true }))
    await until(() => expect(prompts()).toHaveLength(1))
    chat.policy = { preset: 'read-only' }
    turn.policyChanged()
    await until(() => expect(spawn.calls('session/set_config_option').at(-1).value).toBe('strict'))
    expect(spawn.calls('session/cancel')).toEqual([])
  })

  test('are set back when the agent loosens its own', async () => {
    const { chat, spawn } = setUp({ agent: { modes }, server: { modeMap } })
    chat.start(script({ update: { sessionUpdate: 'current_mode_update', currentModeId: 'all' } }, { hang: true }))
    await until(() =>
      expect(spawn.calls('session/set_config_option')).toMatchObject([{ value: 'edits' }, { value: 'edits' }]),
    )
  })

  test('do not count as holding an agent to the presets', () => {
    const { status } = setUp({ server: { modeMap } }).provider.server('agent')
    expect(status).toMatchObject({ heldBy: 'nothing', enforcesPresets: false })
  })

  test('lacking one for planning, a turn stops when planning begins', async () => {
    const { chat, prompts } = setUp({ agent: { modes }, server: { modeMap } })
    const turn = chat.start(script({ hang: true }))
    await until(() => expect(prompts()).toHaveLength(1))
    chat.policy = { ...chat.policy, planning: true }
    turn.policyChanged()
    expect(await chat.finish(turn)).toMatchObject({
      ending: 'PRESET_TIGHTENED',
      message: expect.stringContaining('plan mode'),
    })
  })

  test('being unknown, a tightened preset stops the turn', async () => {
    const { chat, provider, prompts } = setUp()
    const turn = chat.start(script({ hang: true }))
    await until(() => expect(prompts()).toHaveLength(1))
    chat.policy = { preset: 'read-only' }
    turn.policyChanged()
    expect((await chat.finish(turn)).ending).toBe('PRESET_TIGHTENED')
    expect(provider.server('agent').status.enforcesPresets).toBe(false)
  })
})

describe('a permission request', () => {
  test.each([
    ['allowed', () => true, 'allow'],
    ['rejected', () => false, 'reject'],
    ['put to a host that fails', () => Promise.reject(new Error('no panel')), 'reject'],
    ['with nobody to ask', undefined, 'reject'],
  ])('%s gets a one-time answer', async (_name, approve, optionId) => {
    const { provider, spawn } = setUp()
    expect((await new Chat(provider, { approve }).say(asks)).ending).toBe('stop')
    expect(answers(spawn)).toEqual([{ outcome: 'selected', optionId }])
  })

  test('shows what will run, on its card', async () => {
    const approve = vi.fn(() => true)
    const { events } = await new Chat(setUp().provider, { approve }).say(asks)
    expect(approve.mock.calls).toMatchObject([
      [{ callId: events[0].call.id, summary: expect.stringContaining('rm x') }],
    ])
  })

  test('is allowed unasked under full access', async () => {
    const chat = new Chat(setUp().provider, { approve: () => false, policy: () => ({ preset: 'danger-full-access' }) })
    expect((await chat.say(asks)).text).toBe('ran')
  })

  test.each([
    ['edit', 'reject'],
    ['switch_mode', 'reject'],
    ['execute', 'reject'],
  ])('of kind %s gets %s while planning under full access', async (kind, optionId) => {
    const { provider, spawn } = setUp()
    const policy = () => ({ preset: 'danger-full-access', planning: true })
    await new Chat(provider, { approve: () => false, policy }).say(script({ tool: { title: 'A', kind, ask: true } }))
    expect(answers(spawn)).toEqual([{ outcome: 'selected', optionId }])
  })

  test('that offers only lasting options is not granted by an approval', async () => {
    const { provider, spawn } = setUp()
    const options = ['allow_always', 'reject_always'].map((kind) => ({ kind, optionId: kind, name: kind }))
    const params = { toolCall: { toolCallId: 'a', title: 'A' }, options }
    await new Chat(provider, { approve: () => true }).say(
      script({ request: { method: 'session/request_permission', params } }),
    )
    expect(answers(spawn)).toEqual([{ outcome: 'cancelled' }])
  })

  test('that is open at a cancel is answered as cancelled, whatever the user says later', async () => {
    const { provider, spawn } = setUp()
    const chat = new Chat(provider, { approve: async () => (turn.cancel(), true) })
    const turn = chat.start(asks)
    expect(await chat.finish(turn)).toMatchObject({ ending: 'ABORTED', text: '' })
    expect(answers(spawn)).toEqual([{ outcome: 'cancelled' }])
  })
})

test.each([
  ['read-only', 'a.txt', false, 'UNAPPROVED_CHANGE'],
  ['read-only', 'a.txt', true, 'stop'],
  ['read-only', '../plan.md', false, 'UNAPPROVED_CHANGE'],
  ['read-only', '/allowed/plan.md', false, 'stop'],
  ['workspace-write', 'a.txt', false, 'stop'],
  ['workspace-write', '/elsewhere/a.txt', false, 'UNAPPROVED_CHANGE'],
  ['danger-full-access', '/elsewhere/a.txt', false, 'stop'],
])('under %s, an edit of %s (approved: %s) ends in %s', async (preset, path, ask, ending) => {
  const { provider } = setUp({ server: { writablePaths: ['/allowed'] } })
  const chat = new Chat(provider, { cwd, approve: () => true, policy: () => ({ preset }) })
  const tool = { title: 'Edit', kind: 'edit', paths: [resolve(cwd, path)], ask, output: 'ok' } as const
  expect((await chat.say(script({ tool }))).ending).toBe(ending)
})

test.each([
  [['a.txt', 'new/folder/b.txt', '.gitignore', join(cwd, 'c.txt')], true],
  [[], false],
  [['a.txt', join(root, 'b.txt')], false],
  [[`${cwd}-twin/a.txt`], false],
  [['out/b.txt'], false],
  [['out/../a.txt'], false],
  [['dangling'], false],
  [['hard'], false],
  [['.git/hooks/pre-commit'], false],
  [['hidden/config'], false],
  [['sub/Agent.JSON'], false],
  [['.mcp.json'], false],
  [['dangling/a.txt'], false],
  [['~/a.txt'], false],
])('%j may be edited unasked: %s', async (paths, expected) => {
  expect(await areOrdinaryWorkspaceFiles(paths, { cwd }, ['agent.json'])).toBe(expected)
})

test.each([
  ['comes just after its request', { plan: '# Tidy up' }, '# Tidy up'],
  ['never comes', undefined, 'Approve Plan'],
])('a review opens with what is known of a plan that %s', async (_, rawInput, plan) => {
  const card = Promise.withResolvers<void>()
  const toolCall = { toolCallId: 'plan', title: 'Approve Plan', kind: 'switch_mode', rawInput: {} }
  const options = [{ optionId: 'yes', name: 'Yes', kind: 'allow_once' }]
  async function onPrompt(turn) {
    const asking = turn.play({ request: { method: 'session/request_permission', params: { toolCall, options } } })
    await card.promise
    await turn.update({ sessionUpdate: 'tool_call_update', toolCallId: 'plan', rawInput })
    await asking
  }
  const { provider } = setUp({ agent: { onPrompt } })
  const reviewed: string[] = []
  const chat = new Chat(provider, {
    reviewPlan: (review) => reviewed.push(review.plan) > 0,
    onEvent: ({ type }) => type === 'tool-call' && card.resolve(),
  })
  chat.policy = { preset: 'workspace-write', planning: true }
  await chat.say('Plan it')
  expect(reviewed).toEqual([plan])
})
