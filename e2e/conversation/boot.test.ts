import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh, DEEPSEEK, until } from '../support/index.ts'

test('ten servers start nothing at boot, and a broken one fails alone without holding up the picker', async () => {
  const dsh = await createDsh()
  const silent = dsh.scriptedAgent({ neverAnswers: ['initialize'] })
  const working = Array.from({ length: 7 }, () => dsh.scriptedAgent({ models: ['small', 'large'] }))
  const servers = {
    silent: { name: 'Silent', ...silent.server },
    missing: { name: 'Missing', command: 'no-such-acp-agent' },
    invalid: { name: 'Invalid', comand: 'node' },
    ...Object.fromEntries(working.map(({ server }, index) => [`agent-${index}`, server])),
  }
  // Longer than the test may take: a picker that waited for the silent agent would never open.
  dsh.configure({ servers, initTimeoutMs: 3_600_000 })
  const web = await dsh.startWeb()
  const native = await web.createChat()
  await native.selectModel(DEEPSEEK)
  expect((await native.run('[[say Native]]')).text).toBe('Native')
  expect(dsh.processes()).toEqual([])
  expect([silent, ...working].flatMap(({ received }) => received())).toEqual([])

  const picker = async () => {
    const { groups, failures } = await web.models()
    expect(failures).toEqual([])
    return Object.fromEntries(groups.map(({ id, models }) => [id, models.map((model) => model.id)]))
  }
  expect(await picker()).toMatchObject(Object.fromEntries(Object.keys(servers).map((id) => [`acp-${id}`, ['default']])))
  await until('the silent agent to be asked', () => silent.received('initialize').length > 0)
  await expect.poll(picker).toMatchObject({ 'acp-silent': ['default'], 'acp-agent-6': ['small', 'large'] })

  const run = async (server) => (await web.createChat({ server })).run(script({ say: 'Fine' }))
  expect((await run('missing')).end.error).toEqual({
    code: 'COMMAND_NOT_FOUND',
    message: expect.stringMatching(/Missing.*no-such-acp-agent/),
  })
  expect((await run('invalid')).end.error).toEqual({
    code: 'INVALID_SERVER',
    message: expect.stringMatching(/Invalid.*comand/),
  })
  const waiting = await (await web.createChat({ server: 'silent' })).send('Hello')
  expect((await run('agent-0')).text).toBe('Fine')
  expect((await waiting.cancel()).end.kind).toBe('aborted')

  dsh.configure({ servers: { ...servers, late: { ...servers.silent, name: 'Late' } }, initTimeoutMs: 500 })
  await web.untilRoute('late')
  expect((await run('late')).end.error).toEqual({ code: 'INIT_TIMEOUT', message: expect.stringMatching(/Late/) })
})
