import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { killAll } from '../support/processes.ts'
import { REAL_AGENTS } from '../support/real-agent.ts'
import { until } from '../support/until.ts'
import { connectRealAgent, say } from './connect-real-agent.ts'

/** Runs until the file `go` exists. Some agents refuse a bare `sleep`. */
const WAIT = 'sh wait-for-go.sh'

const JOBS = {
  claude: `[[tool Bash ${JSON.stringify({ command: WAIT, description: 'The job', run_in_background: true })}]]`,
  codex: `[[tool functions.exec ${JSON.stringify(`text(await tools.exec_command({ cmd: '${WAIT}', yield_time_ms: 250 }))`)}]]`,
}

async function withWaitScript(name: Parameters<typeof connectRealAgent>[0]) {
  const agent = await connectRealAgent(name)
  writeFileSync(join(agent.cwd, 'wait-for-go.sh'), 'touch started; until [ -e go ]; do sleep 0.1; done')
  return {
    ...agent,
    started: () => until('the command', () => existsSync(join(agent.cwd, 'started'))),
    ended: () => until('its end', () => !agent.processes().some(({ command }) => command.includes(WAIT)), 20_000),
    go: () => writeFileSync(join(agent.cwd, 'go'), ''),
  }
}

test.each(REAL_AGENTS)('%s: a cancel ends its running command, and the session goes on', async (name) => {
  const { connection, request, processes, started, ended, modelSaw } = await withWaitScript(name)
  const first = await connection.newSession(request)
  await first.prompt(say('Remember the pelican.'))
  const stopped = first.prompt(say(`[[shell ${WAIT}]]`))
  await started()
  expect(processes().map(({ command }) => command)).toContain(WAIT)
  await first.cancel()
  expect((await stopped).stopReason).toBe('cancelled')
  await ended()

  const session = first.usable ? first : await connection.restoreSession(first.id, request)
  await session!.prompt(say('[[say Again]]'))
  expect(modelSaw('Remember the pelican.')).toBe(1)
})

test.each(['claude', 'codex'] as const)(
  '%s: a background job can be stopped, and the session goes on',
  async (name) => {
    const { connection, request, started, ended, modelSaw } = await withWaitScript(name)
    const session = await connection.newSession(request)
    await session.prompt(say(`Remember the pelican. ${JOBS[name]}`))
    await started()
    await session.stopTask(session.backgroundTasks[0]!.id)
    await ended()
    await (await connection.restoreSession(session.id, request))!.prompt(say('[[say Again]]'))
    expect(modelSaw('Remember the pelican.')).toBe(1)
  },
)

describe('claude', () => {
  test('lists a background job, wakes when it ends, and that work can be cancelled', async () => {
    const { connection, request, mock, cwd, states, go } = await withWaitScript('claude')
    const session = await connection.newSession(request)
    await session.select('mode', 'default')
    await session.prompt(say(JOBS.claude))
    expect(session.backgroundTasks).toMatchObject([{ label: 'The job' }])
    mock.alias('The job', `[[write ${join(cwd, 'late.txt')}]] [[slow]]`)
    go()
    await until('the late edit', () => existsSync(join(cwd, 'late.txt')))
    expect([states(), session.backgroundTasks]).toEqual([['running', 'idle', 'woke'], []])
    await session.cancel()
    expect([states().slice(3), session.usable]).toEqual([['idle'], true])
  })

  test('says that its session is lost when its child is killed, and restores it', async () => {
    const { connection, request, processes, started, saved, modelSaw } = await withWaitScript('claude')
    const first = await connection.newSession(request)
    const cut = first.prompt(say(`Remember the pelican. [[shell ${WAIT}]]`))
    await started()
    await saved('Remember the pelican.')
    const all = processes()
    const adapter = all.find(({ parent }) => parent === process.pid)!
    killAll(all.filter(({ parent }) => parent === adapter.pid))
    await expect(cut).rejects.toMatchObject({ code: 'SESSION_LOST', undelivered: false })
    await (await connection.restoreSession(first.id, request))!.prompt(say('[[say Again]]'))
    expect(modelSaw('Remember the pelican.')).toBe(1)
  })

  test('gives its options without a session, takes fast mode, and reports its cost', async () => {
    const { connection, request, cwd } = await connectRealAgent('claude')
    expect((await connection.readOptions(cwd))!.config.model.choices.length).toBeGreaterThan(1)
    const session = await connection.newSession(request)
    await session.setOption('fast', true)
    expect(session.options).toContainEqual(expect.objectContaining({ id: 'fast', type: 'boolean', current: true }))
    await session.prompt(say('Hello'))
    expect(session.usage).toMatchObject({ used: 1050, cost: { currency: 'USD' } })
  })

  test('with no key needs a sign-in although its session opens', async () => {
    const { connection, client, request, home } = await connectRealAgent('claude', { ANTHROPIC_API_KEY: '' })
    await connection.newSession(request)
    expect(client.status.state).toBe('needs-sign-in')
    expect(client.status.signIn!.methods[0]!.command).toContain(`HOME=${home} `)
  })
})

test('codex: a command that outlives its turn is a background task, and its session is listed and replayed', async () => {
  const { connection, request, cwd, go, states } = await withWaitScript('codex')
  const session = await connection.newSession(request)
  await session.prompt(say(`Remember the pelican. ${JOBS.codex}`))
  expect(session.backgroundTasks).toMatchObject([{ label: 'wait-for-go.sh' }])
  go()
  await until('the end of the job', () => session.backgroundTasks.length === 0)
  expect(states()).toEqual(['running', 'idle'])

  await session.close()
  expect((await connection.listSessions({ cwd })).sessions).toMatchObject([{ id: session.id, cwd }])
  const replay: unknown[] = []
  await connection.restoreSession(session.id, { ...request, onReplay: (update) => replay.push(update) })
  expect(JSON.stringify(replay)).toContain('Remember the pelican.')
})
