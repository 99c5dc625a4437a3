import { describe, expect, test, vi } from 'vitest'
import { CWD, setUp } from '../../test/fake-agent.ts'
import { connectScripted, play } from '../../test/scripted-client.ts'

const select = (id, values, fields = {}) => ({
  id,
  name: id,
  type: 'select',
  currentValue: values[0],
  options: values.map((value) => ({ value, name: value })),
  ...fields,
})
const FAST = { id: 'fast', name: 'Fast mode', category: 'speed', type: 'boolean', currentValue: false }

test('a model option is found without a category, and beside a provider in its category', async () => {
  const open = (configOptions) => setUp({ 'session/new': () => ({ sessionId: 's1', configOptions }) }).open()
  expect((await open([select('engine', ['a'], { name: 'Model' })])).config.model.current).toBe('a')
  const session = await open([
    select('provider', ['p'], { category: 'model' }),
    select('model', ['a'], { category: 'model' }),
  ])
  expect([session.config.model.current, session.options.map(({ id }) => id)]).toEqual(['a', ['provider']])
})

describe('other options', () => {
  const agent = { modes: ['ask', 'all'], configOptions: [FAST, select('turbo', ['off', 'on'])] }

  test('are listed, and set as their type asks', async () => {
    const { connection, spawn } = await connectScripted(agent)
    const onChange = vi.fn()
    const session = await connection.newSession({ ...CWD, onChange })
    expect(session.options[0]).toEqual({
      id: 'fast',
      name: 'Fast mode',
      category: 'speed',
      type: 'boolean',
      current: false,
      choices: [],
    })
    await session.setOption('fast', 'on')
    await session.setOption('turbo', true)
    expect(spawn.calls('session/set_config_option')).toMatchObject([{ type: 'boolean', value: true }, { value: 'on' }])
    expect([session.options.map(({ current }) => current), onChange.mock.calls.length]).toEqual([[true, 'on'], 2])
  })

  test.each([
    [['yes', 'On', '1', 'TRUE'], true, 'on'],
    [['no', 'Off', '0', 'False'], false, 'off'],
  ])('take %j as a switch', async (words, flag, choice) => {
    const { connection, spawn } = await connectScripted(agent)
    const session = await connection.newSession(CWD)
    for (const word of words) for (const id of ['fast', 'turbo']) await session.setOption(id, word)
    expect(spawn.calls('session/set_config_option').map(({ value }) => value)).toEqual(
      words.flatMap(() => [flag, choice]),
    )
    await expect(session.setOption('fast', 'maybe')).rejects.toThrow('Choose one of: true, false.')
  })

  test('keep a choice that only looks like a switch', async () => {
    const configOptions = [select('level', ['off', '0', '1']), select('hints', ['on', 'yes'])]
    const session = await (await connectScripted({ configOptions })).connection.newSession(CWD)
    await session.setOption('level', '0')
    await session.setOption('hints', 'yes')
    await expect(session.setOption('level', true)).rejects.toThrow('Choose one of: off, 0, 1.')
    expect(session.options.map(({ current }) => current)).toEqual(['0', 'yes'])
  })

  test.each([
    ['mode', 'all'],
    ['missing', true],
    ['fast', 'maybe'],
  ])('do not include %s as %s', async (id, value) => {
    const { connection, spawn } = await connectScripted(agent)
    await expect((await connection.newSession(CWD)).setOption(id, value)).rejects.toMatchObject({
      code: 'SELECTION_REFUSED',
    })
    expect(spawn.calls('session/set_config_option')).toEqual([])
  })
})

test('a restore that describes nothing offers the known choices, and a pick reaches the agent', async () => {
  const { connection, spawn } = await connectScripted({
    models: ['a', 'b'],
    restore: ['load'],
    restoresWithoutConfig: true,
  })
  const { id, config } = await connection.newSession(CWD)
  const session = await connection.restoreSession(id, { ...CWD, knownConfig: config })
  expect(session.config.model).toEqual({ choices: config.model.choices, current: undefined })
  await expect(session.select('model', 'c')).rejects.toMatchObject({ code: 'SELECTION_REFUSED' })
  await session.select('model', 'b')
  expect([session.config.model.current, spawn.calls('session/set_config_option').at(-1).value]).toEqual(['b', 'b'])
})

test('a choice in a session that the agent has dropped says that it is lost', async () => {
  const { connection } = await connectScripted({ models: ['a', 'b'] })
  const session = await connection.newSession(CWD)
  await session.prompt(play({ dropSession: true }))
  await expect(session.select('model', 'b')).rejects.toMatchObject({ code: 'SESSION_LOST', undelivered: true })
  expect(session.usable).toBe(false)
})
