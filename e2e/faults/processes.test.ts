import { script } from '@dsh-llm-acp/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createDsh, type Dsh, type Web } from '../support/index.ts'

/** An agent that ignores the end of its input, behind a wrapper, beside a process that ignores SIGTERM too. */
function stubborn(dsh: Dsh) {
  const { command, args } = dsh.scriptedAgent({ ignoreEof: true }).server
  const wrapper = `trap '' TERM; sleep 600 & trap - TERM; "$@"`
  // A sandbox would end the whole tree by itself.
  return { command: 'sh', args: ['-c', wrapper, 'wrapper', command, ...args], sandbox: 'off' }
}

const sleepers = (dsh: Dsh) => dsh.processes().filter(({ command }) => command === 'sleep 600')

test.each(['SIGTERM', 'SIGKILL'] as const)('no process outlives a dsh that gets %s in mid-turn', async (signal) => {
  const dsh = await createDsh()
  dsh.configure({ servers: { agent: stubborn(dsh) } })
  const web = await dsh.startWeb()
  const turn = await (await web.createChat()).send(script({ ignoreCancel: true }, { say: 'Busy' }, { sleep: 600_000 }))
  await turn.until(({ text }) => text === 'Busy')
  expect(sleepers(dsh)).toHaveLength(1)

  await web.stop(signal)
  await expect.poll(() => dsh.processes()).toEqual([])
})

describe('in one running dsh', () => {
  let dsh: Dsh
  let web: Web

  beforeAll(async () => {
    dsh = await createDsh({ shared: true })
    const broken = { command: 'sh', args: ['-c', 'echo No config found >&2; exit 1'] }
    dsh.configure({ servers: { agent: dsh.scriptedAgent().server, wrapped: stubborn(dsh), broken } })
    web = await dsh.startWeb()
  })
  afterAll(() => dsh.dispose())

  test('an agent that exits at once fails with its exit code and stderr', async () => {
    const { end } = await (await web.createChat({ server: 'broken' })).run('go')
    expect(end.error).toMatchObject({
      code: 'AGENT_EXITED',
      message: expect.stringMatching(/^broken exited with code 1.*No config found$/s),
    })
  })

  test('a crash keeps the text and cards before it, leaves no descendant, and the next turn works', async () => {
    const chat = await web.createChat({ server: 'wrapped' })
    const steps = [{ say: 'Before' }, { tool: { title: 'ls', output: 'a.txt' } }, { say: 'After' }, { crash: 3 }]
    const { end } = await chat.run(script(...steps))
    expect(end.error).toMatchObject({ code: 'AGENT_EXITED', message: expect.stringContaining('code 3') })
    expect(await chat.history()).toMatchObject({ text: 'BeforeAfter', cards: [{ output: 'a.txt' }] })
    await expect.poll(() => sleepers(dsh)).toEqual([])
    expect((await chat.run(script({ say: 'Back' }))).text).toBe('Back')
  })

  test('noise, an unknown update and an unknown request cost no part of the answer', async () => {
    const { text, reasoning, end } = await (
      await web.createChat({ server: 'agent' })
    ).run(
      script(
        { stdout: 'Migrating database…\n42\n' },
        { stderr: 'x'.repeat(1000), times: 20_000 },
        { update: { sessionUpdate: 'from_the_future' } },
        { request: { method: 'cursor/create_plan' } },
      ),
    )
    expect([JSON.parse(text).error.code, end.kind]).toEqual([-32601, 'completed'])
    expect(reasoning).toContain('cursor/create_plan')
  })

  test('a frame past the limit fails its turn only', async () => {
    const chat = await web.createChat({ server: 'agent' })
    const { end } = await chat.run(script({ stdout: 'x'.repeat(10_000), times: 1e9 }))
    expect(end.error.code).toBe('FRAME_TOO_LARGE')
    expect((await chat.run(script({ say: 'Back' }))).text).toBe('Back')
  })

  test('an ignored cancel ends the turn and its card, and nothing of it reaches the next', async () => {
    const chat = await web.createChat({ server: 'agent' })
    const chatter = Array.from({ length: 300 }, () => [{ sleep: 200 }, { think: 'late' }]).flat()
    const build = { title: 'make', kind: 'execute', input: { command: 'make' }, during: chatter }
    const turn = await chat.send(script({ ignoreCancel: true }, { tool: build }))
    await turn.until(({ cards }) => cards.length > 0)
    const { cards, end } = await turn.cancel()
    expect([end.kind, cards[0].output]).toEqual(['aborted', expect.stringContaining('may still be running')])
    expect(await chat.run(script({ sleep: 500 }, { say: 'Clean' }))).toMatchObject({ text: 'Clean', reasoning: '' })
  })
})
