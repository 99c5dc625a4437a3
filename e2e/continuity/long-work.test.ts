import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MOCK_USAGE } from '@dsh-llm-acp/testkit'
import { describe, expect, test } from 'vitest'
import { useStage } from '../agents/stage.ts'
import { chooseWorkspace, DEEPSEEK, openPage, screenshot, sendMessage, until } from '../support/index.ts'
import { OpenTurn } from '../support/open-turn.ts'

const waitFor = (gate: string) => `until [ -e ${gate} ]; do sleep 0.1; done`
const inBackground = (command: string) =>
  `[[tool Bash ${JSON.stringify({ command, description: 'Build', run_in_background: true })}]]`
const compactions = ({ events }) => events.filter(({ type }) => type.startsWith('compaction/'))

describe('real Claude', () => {
  const stage = useStage('claude', undefined, { dump: true })
  const sessionsPrompted = (since: number) =>
    new Set(
      stage.dsh
        .sent('session/prompt')
        .slice(since)
        .map(({ sessionId }) => sessionId),
    )

  test('shows the work that follows a background job without the user typing, and after a reload', async () => {
    const { dsh, agent, web } = stage
    const [gate, made] = [join(dsh.workspace, 'gate'), join(dsh.outside, 'made')]
    agent.mock.alias('Build it', `${inBackground(`${waitFor(gate)}; node -e 0`)} [[say The build is running.]]`)
    agent.mock.alias('<task-notification>', `[[say The build has ended.]] [[shell touch ${made}]] [[say All is well.]]`)
    const page = await openPage(web)
    await chooseWorkspace(page, dsh.workspace)
    await sendMessage(page, 'Build it')
    await page.getByRole('button', { name: 'Allow once' }).click()
    await page.getByText('The build is running.').waitFor()
    await page.getByRole('button', { name: 'Stop generating' }).waitFor({ state: 'hidden' })

    writeFileSync(gate, '')
    await page.getByText('The build has ended.').waitFor()
    await page.getByRole('group', { name: 'Approval details' }).waitFor()
    await screenshot(page, 'work-between-turns')
    expect(existsSync(made)).toBe(false)
    await page.getByRole('button', { name: 'Allow once' }).click()
    await page.getByText('All is well.').waitFor()
    expect(existsSync(made)).toBe(true)

    await page.reload()
    await page.getByText('All is well.').waitFor()
    await page.locator('[data-chat-call-id]').nth(1).waitFor()
    await sendMessage(page, '[[say Same session.]]')
    await page.getByText('Same session.', { exact: true }).waitFor()
    expect(sessionsPrompted(0).size).toBe(1)
    expect(dsh.sent('session/prompt').at(-1).prompt).toEqual([{ type: 'text', text: '[[say Same session.]]' }])
  })

  test('keeps to a preset that is tightened while its job runs', async () => {
    const { chat, path } = await stage.open('danger-full-access')
    stage.agent.mock.alias('<task-notification>', `[[write ${path('late.txt')}]] [[say Tried.]]`)
    await chat.run(`${inBackground(waitFor(path('gate')))} [[say Running.]]`)
    // The tightening itself may begin the turn, to tell of the job's end.
    const own = new OpenTurn(stage.web, chat.id)
    await chat.setPermission('read-only')
    writeFileSync(path('gate'), '')
    await own.finish({ approve: false })
    expect(existsSync(path('late.txt'))).toBe(false)
  })

  test("has dsh's ring, totals and cache rate agree with what the model reported", async () => {
    const { chat } = await stage.open('danger-full-access')
    const before = stage.agent.mock.requests.length
    await chat.run('[[say One.]]')
    const { usage } = await chat.run(`${'[[shell echo hi]] '.repeat(10)} [[say Two.]]`)
    const calls = stage.agent.mock.requests.slice(before).filter(({ tools }) => tools.length > 0).length
    const { projections } = await chat.call('session.history', { maxMessages: 1 })
    const { input, cached, output } = MOCK_USAGE
    const { uncachedInputTokens, cacheReadTokens, outputTokens } = projections.values.tokenUsage
    // In mid-turn Claude counts one token of output into its context.
    expect(uncachedInputTokens / (calls * (input - cached))).toBeCloseTo(1, 2)
    expect(cacheReadTokens / (calls * cached)).toBeCloseTo(1, 2)
    expect(outputTokens).toBe(calls * output)
    expect(usage, 'a figure at each step').toHaveLength(11)
    const { projectedTokens } = projections.values.contextPressure
    expect(projectedTokens).toBeGreaterThanOrEqual(input)
    expect(projectedTokens).toBeLessThanOrEqual(input + output)
  })

  test("and dsh's picker agree after its own /model", async () => {
    const { chat } = await stage.open('danger-full-access')
    await chat.run('[[say One.]]')
    await chat.run('/model haiku')
    await expect.poll(async () => (await chat.call('session.models')).current.model).toMatch(/haiku/)
    await chat.run('[[say Two.]]')
    expect(stage.agent.lastRequest().model).toMatch(/haiku/)
  })
})

describe('real Claude with a hook that blocks a prompt', () => {
  const stage = useStage('claude')

  test('shows the reason, and gets the history again', async () => {
    const { chat, path } = await stage.open('danger-full-access')
    const command =
      "if grep -q 'say Forbidden' && [ ! -e passed ]; then touch passed; echo 'Not on Fridays' >&2; exit 2; fi"
    mkdirSync(path('.claude'))
    writeFileSync(
      path('.claude/settings.json'),
      JSON.stringify({ hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command }] }] } }),
    )
    await chat.selectModel(DEEPSEEK)
    await chat.run('Remember teal. [[say Noted.]]')
    await chat.selectModel({ provider: 'acp-mine', model: 'default' })
    expect((await chat.run('[[say Forbidden]]')).end.error).toMatchObject({
      code: 'REFUSAL',
      message: expect.stringContaining('Not on Fridays'),
    })
    expect((await chat.run('[[say Allowed]]')).text).toBe('Allowed')
    expect(JSON.stringify(stage.agent.lastRequest().history)).toContain('Remember teal')
  })
})

describe.each(['claude', 'codex'])('real %s', (name) => {
  const stage = useStage(name, undefined, { dump: true })

  test('is steered during a command, and does not make its next call', async () => {
    const { chat, path } = await stage.open('danger-full-access')
    const turn = await chat.send(`[[shell touch ${path('began')}; ${waitFor(path('gate'))}]] [[write ${path('X')}]]`)
    await until('the command to run', () => existsSync(path('began')))
    await turn.until(({ cards }) => cards.length > 0)
    await chat.steer('Do not write it. [[say Left it.]]')
    await until('the agent to take it', () => stage.answered('_session/steering') > 0)
    writeFileSync(path('gate'), '')
    const { text, end, events } = await turn.finish()
    expect({ text, end, written: existsSync(path('X')) }).toEqual({
      text: 'Left it.',
      end: { kind: 'completed' },
      written: false,
    })
    const order = events.filter(
      ({ type, data }) => type === 'tool/result' || (type === 'user/message' && data.source.kind === 'user'),
    )
    expect(order.map(({ type }) => type)).toEqual(['user/message', 'tool/result', 'user/message'])
  })
})

describe('a conversation of 900 kB', () => {
  const WINDOW = 128_000
  const stage = useStage('opencode', undefined, { dump: true })

  test('moves to a model of 128k tokens, is not compacted while that has room, forks and compacts', async () => {
    const { chat } = await stage.open('danger-full-access')
    await chat.selectModel(DEEPSEEK)
    for (let part = 0; part < 9; part++) await chat.run(`part-${part} ${'lorem ipsum '.repeat(8400)} [[say Read.]]`)
    await chat.selectModel({ provider: 'acp-mine', model: 'default' })

    const moved = await chat.run('[[say Moved.]]')
    expect(moved).toMatchObject({ text: 'Moved.', reasoning: expect.stringContaining('too long for the model') })
    expect(JSON.stringify(stage.agent.lastRequest().body)).toMatch(/part-0.*messagesLeftOutForLength.*part-8/)
    const next = await chat.run('[[say Next.]]')
    expect(next.events.findLast(({ type }) => type === 'request/context').data.contextWindow).toBe(WINDOW)
    expect([...compactions(next), ...compactions(await chat.run('[[say And next.]]'))]).toEqual([])

    expect((await (await chat.fork()).run('[[say Forked.]]')).text).toBe('Forked.')
    expect(await chat.command('/compact')).toMatchObject({ kind: 'success' })
    expect((await chat.run('[[say Compacted.]]')).text).toBe('Compacted.')
    const largest = Math.max(...stage.agent.mock.requests.map(({ body }) => JSON.stringify(body).length))
    expect(largest / 3, 'tokens in the largest request').toBeLessThan(WINDOW)
  })
})
