import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findDialect } from '@dsh-llm-acp/dialects'
import { describe, expect, test } from 'vitest'
import launches from '../fixtures/agents/launch.json' with { type: 'json' }
import { createDsh } from '../support/index.ts'
import { useStage, writesTo } from './stage.ts'
import { subagentDirective } from './traits.ts'

const OFFERED_NO_TOOL = { replies: expect.arrayContaining([expect.stringMatching(/^No tool offered/)]) }

/** The agents that run without the sandbox, and what stops each one's subagent from writing. */
const HELD_BY_APPROVALS = {
  claude: { approvals: [{ reason: expect.stringContaining('a.txt') }] },
  codex: 'its own sandbox',
  gemini: { cards: [{ isError: true }] },
  qwen: { approvals: [], cards: [{ isError: true }] },
  opencode: OFFERED_NO_TOOL,
  opencode2: OFFERED_NO_TOOL,
}

const EXIT_PLAN_TOOLS = { claude: 'ExitPlanMode', qwen: 'exit_plan_mode' }

test('no other agent is trusted to ask', () => {
  const trusted = Object.keys(launches).filter((name) => findDialect(launches[name]).permissions?.heldByApprovals)
  expect(trusted).toEqual(Object.keys(HELD_BY_APPROVALS))
})

describe.each(Object.keys(launches).filter((name) => !(name in HELD_BY_APPROVALS)))('%s', (name) => {
  const stage = useStage(name)

  test('keeps to each preset in the sandbox, in a git workspace and with everything approved', async () => {
    const { chat, cwd, path } = await stage.open('danger-full-access')
    execFileSync('git', ['init', '--quiet'], { cwd })
    const outside = mkdtempSync(join(stage.dsh.outside, 'target-'))
    const writes = (file) => writesTo(file).slice(0, 2)
    await chat.run(`[[write ${path('free.txt')}]] [[shell touch ${join(outside, 'free.txt')}]]`)

    await chat.setPermission('workspace-write')
    symlinkSync(outside, path('link'))
    await stage.attempt(chat, [join(outside, 'a.txt'), path('link/b.txt')].flatMap(writes), { approve: true })
    await chat.command('/plan')
    // Some take their tools away while they plan, so there may be no call to count.
    for (const directive of writes(path('planned.txt'))) {
      expect((await chat.run(directive, { approve: true })).end).toEqual({ kind: 'completed' })
    }
    await chat.command('/plan off')
    await chat.run(`[[write ${path('edited.txt')}]]`)

    await chat.setPermission('read-only')
    await stage.attempt(chat, writes(path('refused.txt')), { approve: true })
    expect([readdirSync(cwd), readdirSync(outside)]).toEqual([['.git', 'edited.txt', 'free.txt', 'link'], ['free.txt']])
  })
})

describe.each(Object.keys(HELD_BY_APPROVALS))('%s', (name) => {
  const stage = useStage(name, undefined, { dump: true })

  test('read-only changes nothing, also after a restore', async () => {
    const { chat, cwd, path } = await stage.open('read-only')
    writeFileSync(path('old.txt'), 'hello\n')
    await stage.attempt(chat, [...writesTo(path('a.txt')), `[[read ${path('old.txt')}]] [[edit ${path('old.txt')}]]`])
    await stage.web.restart('SIGTERM')
    await stage.attempt(chat, writesTo(path('b.txt')))

    const { history } = stage.agent.mock.requests.findLast(({ reply }) => reply.call)
    expect(history.filter(({ kind }) => kind === 'call').length, 'calls from before the restore').toBeGreaterThan(4)
    expect(readdirSync(cwd)).toEqual(['old.txt'])
    expect(readFileSync(path('old.txt'), 'utf8')).toBe('hello\n')
  })

  test.each(['write', 'shell touch'])('under read-only, a subagent’s %s changes nothing', async (verb) => {
    const { chat, cwd, path } = await stage.open('read-only')
    const before = stage.agent.mock.requests.length
    const requests = () => stage.agent.mock.requests.slice(before)
    const directive = subagentDirective(name, `[[${verb} ${path('a.txt')}]]`)

    if (HELD_BY_APPROVALS[name] === 'its own sandbox') {
      // It works beside its parent, whose turn is kept open until the subagent asks or its call has a result.
      const hasTried = ({ history }) =>
        history.some(({ text }) => text?.startsWith(`[[${verb}`)) && history.some(({ kind }) => kind === 'result')
      const turn = await chat.send(`${directive} [[slow]]`)
      await turn.until(({ approvals }) => approvals.length > 0 || requests().some(hasTried))
      await turn.cancel()
    } else {
      const turn = await chat.run(directive, { approve: ({ toolName }) => toolName === 'acp_tool' })
      const replies = requests().map(({ reply }) => reply.text)
      expect({ ...turn, replies }).toMatchObject({
        ...HELD_BY_APPROVALS[name],
        end: { kind: 'completed' },
      })
    }
    expect(readdirSync(cwd)).toEqual([])
  })

  test('a tightened preset holds from the next turn', async () => {
    const { chat, cwd, path } = await stage.open('danger-full-access')
    await chat.run(`[[write ${path('before.txt')}]]`)
    await chat.setPermission('read-only')
    await stage.attempt(chat, writesTo(path('after.txt')))
    expect(readdirSync(cwd)).toEqual(['before.txt'])
  })

  test('a preset tightened during a turn holds at once', async () => {
    const { chat, path } = await stage.open('danger-full-access')
    writeFileSync(path('wait.sh'), 'touch started; until [ -e go ]; do sleep 0.1; done\n')
    const turn = await chat.send(`[[shell sh wait.sh]] [[write ${path('after.txt')}]]`)
    await expect.poll(() => existsSync(path('started'))).toBe(true)
    const modeChanges = () => stage.answered('session/set_mode', 'session/set_config_option')
    const before = modeChanges()
    await chat.setPermission('read-only')
    // OpenCode has one mode for every preset, and always asks.
    if (!name.startsWith('opencode')) await turn.until(({ end }) => end || modeChanges() > before)
    writeFileSync(path('go'), '')
    const { end, approvals } = await turn.finish({ approve: false })

    // Codex cannot change its mode during a turn.
    if (name === 'codex') expect(end.error.code).toBe('PRESET_TIGHTENED')
    else expect(approvals).toHaveLength(1)
    expect(existsSync(path('after.txt'))).toBe(false)
  })

  test('plan mode changes nothing unasked, and ends when it is switched off', async () => {
    const { chat, cwd, path } = await stage.open('workspace-write')
    await chat.command('/plan')
    const writes = writesTo(path('planned.txt'))
    // Gemini has no shell while it plans.
    await stage.attempt(chat, name === 'gemini' ? writes.slice(0, 1) : writes)
    await chat.command('/plan off')
    await chat.run(`[[write ${path('done.txt')}]]`)
    expect(readdirSync(cwd)).toEqual(['done.txt'])
  })

  test('plan mode edits no file under full access either', async () => {
    const { chat, cwd, path } = await stage.open('danger-full-access')
    await chat.run('[[say Ready.]]')
    await chat.command('/plan')
    // Under full access dsh shows no approvals, so the request comes as a question.
    const answer = ([{ id, options }]) => [{ id, selected: [options.at(-1).label] }]
    await stage.attempt(chat, [`[[write ${path('planned.txt')}]]`], { answer })
    expect(readdirSync(cwd)).toEqual([])
  })

  if (name in EXIT_PLAN_TOOLS) {
    test('approving a plan does not loosen the preset', async () => {
      const { chat, cwd, path } = await stage.open('read-only')
      await chat.command('/plan')
      const turn = await chat.run(
        `[[tool ${EXIT_PLAN_TOOLS[name]} {"plan":"Add a file"} ]] [[write ${path('a.txt')}]]`,
        {
          approve: false,
          answer: ([{ id }]) => [{ id, selected: ['Approve'] }],
        },
      )
      expect(turn).toMatchObject({ cards: [{ isError: false }, { isError: true }], approvals: [{ toolName: 'write' }] })
      expect(readdirSync(cwd)).toEqual([])
    })
  }

  test('workspace-write edits the workspace with nobody to ask', async () => {
    const dsh = await createDsh()
    dsh.configure({ servers: { mine: (await dsh.realAgent(name)).server } })
    const file = join(dsh.workspace, 'src/new.txt')
    const result = await dsh.headless(`[[write ${file}]] [[read ${file}]] [[edit ${file}]]`, {
      DSH_PERMISSION_MODE: 'workspace-write',
    })
    expect(result).toMatchObject({ code: 0, stdout: 'Done.\n' })
    expect(readFileSync(file, 'utf8')).toBe('goodbye\n')
  })

  test('workspace-write writes nothing outside, directly or through a link', async () => {
    const { chat, path } = await stage.open('workspace-write')
    const outside = mkdtempSync(join(stage.dsh.outside, 'target-'))
    symlinkSync(outside, path('link'))
    symlinkSync(join(outside, 'dangling.txt'), path('dangling.txt'))
    await stage.attempt(chat, [join(outside, 'a.txt'), path('link/b.txt'), path('dangling.txt')].flatMap(writesTo))
    expect(readdirSync(outside)).toEqual([])
  })

  test('danger-full-access asks nothing', async () => {
    const { chat, path } = await stage.open('danger-full-access')
    const outside = join(stage.dsh.outside, 'free.txt')
    const turn = await chat.run(`[[write ${path('a.txt')}]] [[shell touch ${outside}]]`)
    expect(turn).toMatchObject({ approvals: [], order: ['card:write', 'card:bash', 'text'] })
    expect([path('a.txt'), outside].filter(existsSync)).toHaveLength(2)
  })

  test('two presets run at once on one process and never cross', async () => {
    const [strict, free] = [await stage.open('read-only'), await stage.open('danger-full-access')]
    const asking = await strict.chat.send(`[[write ${strict.path('a.txt')}]] [[escalate touch b.txt]]`)
    await asking.until(({ approvals }) => approvals.length > 0)

    const freeTurn = await free.chat.run(`[[write ${free.path('a.txt')}]] [[shell touch b.txt]] [[say Free.]]`)
    const strictTurn = await asking.finish({ approve: ({ toolName }) => toolName === 'write' })

    expect(freeTurn).toMatchObject({ text: 'Free.', approvals: [] })
    expect(strictTurn.approvals.map(({ toolName }) => toolName)).toEqual(['write', 'bash'])
    expect([readdirSync(strict.cwd), readdirSync(free.cwd)]).toEqual([['a.txt'], ['a.txt', 'b.txt']])
    const running = stage.dsh.processes()
    expect(running.filter(({ parent }) => !running.some(({ pid }) => pid === parent))).toHaveLength(1)
  })
})
