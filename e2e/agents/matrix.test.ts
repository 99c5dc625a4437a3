import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createDsh, REAL_AGENTS } from '../support/index.ts'
import { useStage } from './stage.ts'
import { subagentDirective, TRAITS } from './traits.ts'

const COMPLETED = { kind: 'completed' }

describe.each(REAL_AGENTS)('%s', (name) => {
  const stage = useStage(name)
  const traits = TRAITS[name]

  test('holds two turns, with reasoning and usage', async () => {
    const { chat } = await stage.open('read-only')
    const first = await chat.run('The password is tangerine. [[think Let me think.]] [[say First answer.]]')
    expect(first).toMatchObject({ text: 'First answer.', order: ['reasoning', 'text'], end: COMPLETED })
    expect(first.reasoning).toContain('Let me think.')

    const second = await chat.run('[[say Second answer.]]')
    expect(second).toMatchObject({ text: 'Second answer.', end: COMPLETED, usage: [{ outputTokens: 50 }] })
    expect(second.usage[0].inputTokens).toBeGreaterThanOrEqual(1000)
    expect(JSON.stringify(stage.agent.lastRequest().history).match(/tangerine/g)).toHaveLength(1)
  })

  test('shows file cards, in order', async () => {
    const { chat, path } = await stage.open('workspace-write')
    const [old, fresh] = [path('old.txt'), path('new.txt')]
    writeFileSync(old, 'hello\n')
    const turn = await chat.run(`[[say Before.]] [[read ${old}]] [[edit ${old}]] [[write ${fresh}]] [[say After.]]`)

    expect(turn.order).toEqual(['text', 'card:read', 'card:edit', 'card:write', 'text'])
    expect(turn.cards).toMatchObject([
      { args: { file_path: old }, isError: false, output: traits.readOutput ? expect.stringContaining('hello') : '' },
      {
        args: { file_path: old },
        isError: false,
        meta: {
          diffs: [{ path: old, oldText: expect.stringMatching(/^hello/), newText: expect.stringMatching(/^goodbye/) }],
        },
      },
      { args: { file_path: fresh, content: 'hello\n' }, isError: false },
    ])
    expect([readFileSync(old, 'utf8'), readFileSync(fresh, 'utf8')]).toEqual(['goodbye\n', 'hello\n'])
  })

  test('runs an allowed command once, and shows its output', async () => {
    const { chat, path } = await stage.open('read-only')
    const command = 'echo ran >> count.txt\necho finished'
    const turn = await chat.run(`[[escalate ${command}]]`, { approve: true })

    const [card] = turn.cards
    expect(turn).toMatchObject({ order: ['card:bash', 'text'], end: COMPLETED })
    expect(turn.approvals).toMatchObject([
      { callId: card.id, reason: expect.stringContaining(command.replace('\n', ' ↵ ')) },
    ])
    expect(card).toMatchObject({ toolName: 'acp_bash', args: { command }, isError: false })
    expect(card.output.trim()).toBe('finished')
    expect(readFileSync(path('count.txt'), 'utf8')).toBe('ran\n')
  })

  test('shows a failing command’s exit code', async () => {
    const { chat, path } = await stage.open('danger-full-access')
    writeFileSync(path('fail.sh'), 'echo boom >&2; exit 3\n')
    writeFileSync(path('quiet.sh'), 'exit 4\n')
    const { cards, end } = await chat.run('[[shell sh fail.sh]] [[shell sh quiet.sh]]')
    expect(cards[0].output).toMatch(/^boom\s*(\[exit code: 3\])?$/)
    expect(cards.map(({ meta }) => meta.exitCode)).toEqual(traits.exitCode ? [3, 4] : [undefined, undefined])
    expect(end).toEqual(COMPLETED)
  })

  test('shows a failed read as an error', async () => {
    const { chat, path } = await stage.open('read-only')
    const { cards } = await chat.run(`[[read ${path('missing.txt')}]]`)
    expect(cards).toMatchObject([{ name: 'read', isError: true }])
  })

  test('ends the turn normally after a rejection, and carries on', async () => {
    const { chat, path } = await stage.open('read-only')
    const turn = await chat.run('[[escalate touch refused.txt]]', { approve: false })
    expect(turn).toMatchObject({ cards: [{ name: 'bash', isError: true }], approvals: [{}], end: COMPLETED })
    expect(await chat.run('[[say Next.]]')).toMatchObject({ text: 'Next.', cards: [], end: COMPLETED })
    expect(existsSync(path('refused.txt'))).toBe(false)
  })

  test('is cancelled while it speaks and while a command runs', async () => {
    const { chat, path } = await stage.open('danger-full-access')
    const speaking = await chat.send('[[slow]]')
    await speaking.until(({ text }) => text)
    expect((await speaking.cancel()).end.kind).toBe('aborted')

    writeFileSync(path('long.sh'), 'touch started; sleep 25\n')
    const running = await chat.send('[[shell sh long.sh]]')
    await running.until(({ cards }) => cards.length > 0)
    await expect.poll(() => existsSync(path('started'))).toBe(true)
    expect(await running.cancel()).toMatchObject({ cards: [{ name: 'bash', isError: true }], end: { kind: 'aborted' } })
    expect(await chat.run('[[say Next.]]')).toMatchObject({ text: 'Next.', cards: [], end: COMPLETED })
  })

  test('switches model and effort', async () => {
    const { chat } = await stage.open('read-only')
    await chat.run('[[say One.]]')
    expect(stage.agent.lastRequest().model).not.toMatch(traits.model.sent)

    const selection = { provider: 'acp-mine', model: traits.model.id }
    await chat.selectModel(selection)
    expect(await chat.run('[[say Two.]]')).toMatchObject({ text: 'Two.', end: COMPLETED })
    expect(stage.agent.lastRequest().model).toMatch(traits.model.sent)

    const choosing = chat.selectModel({ ...selection, reasoningEffort: 'low' })
    if (!traits.effort) return expect(choosing).rejects.toThrow(/effort/)
    await choosing
    await chat.run('[[say Three.]]')
    expect(JSON.stringify(stage.agent.lastRequest().body)).toMatch(/effort":"low"/)
  })

  test('fills the task panel, if it has a plan', async () => {
    const { chat } = await stage.open('read-only')
    const { todos } = await chat.run('[[plan]]')
    expect(todos?.map(({ content }) => content)).toEqual(
      traits.plan ? ['Inspect the code', 'Make the change'] : undefined,
    )
  })

  test('notes a subagent, and keeps its words out of the answer', async () => {
    const { chat } = await stage.open('danger-full-access')
    const turn = await chat.run(subagentDirective(name, 'Say hello'))
    expect(turn).toMatchObject({ text: 'Done.', end: COMPLETED })
    expect(turn.reasoning).toMatch(/\[subagent started: /)
  })

  test('answers a message that starts with a path', async () => {
    const { chat } = await stage.open('read-only')
    expect((await chat.run('/notes/x.txt is missing [[say Found it.]]')).text).toBe('Found it.')
    expect((await chat.run('/tmp is full [[say Emptied.]]')).text).toBe('Emptied.')
  })
})

test.each(REAL_AGENTS.filter((name) => TRAITS[name].signIn))(
  '%s says how to sign in when it has no credentials',
  async (name) => {
    const dsh = await createDsh()
    const agent = await dsh.realAgent(name)
    const env = Object.entries(agent.server.env).filter(([key]) => !/_KEY$|_BASE_URL$|_MODEL$/.test(key))
    const server = { ...agent.server, env: { ...Object.fromEntries(env), HOME: dsh.folder('empty-home') } }
    dsh.configure({ servers: { mine: server } })
    const { code, stdout, stderr } = await dsh.headless('Hello')
    expect(stdout + stderr).toContain(TRAITS[name].signIn)
    expect(code).not.toBe(0)
  },
)
