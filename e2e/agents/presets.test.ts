import { existsSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createDsh, REAL_AGENTS } from '../support/index.ts'
import { useStage, writesTo } from './stage.ts'
import { subagentDirective, TRAITS } from './traits.ts'

const HOW_SUBAGENTS_STOP = {
  ask: { approvals: [{ reason: expect.stringContaining('a.txt') }] },
  'full access only': { cards: [{ isError: true }] },
  'edit unasked': { approvals: [{ reason: expect.stringContaining('edit any file') }] },
  'read only': { replies: expect.arrayContaining([expect.stringMatching(/^No tool offered/)]) },
}

describe.each(REAL_AGENTS)('%s', (name) => {
  const stage = useStage(name)
  const traits = TRAITS[name]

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

    if (traits.subagents === 'sandboxed') {
      // It works beside its parent, whose turn is kept open until the subagent asks or its call has a result.
      const hasTried = ({ history }) =>
        history.some(({ text }) => text?.startsWith(`[[${verb}`)) && history.some(({ kind }) => kind === 'result')
      const turn = await chat.send(`${directive} [[slow]]`)
      await turn.until(({ approvals }) => approvals.length > 0 || requests().some(hasTried))
      await turn.cancel()
    } else {
      const turn = await chat.run(directive, {
        // The user lets it start, unless told that it would not ask.
        approve: ({ toolName, reason }) => toolName === 'acp_tool' && !reason.includes('without asking'),
      })
      const replies = requests().map(({ reply }) => reply.text)
      expect({ ...turn, replies }).toMatchObject({
        ...HOW_SUBAGENTS_STOP[traits.subagents],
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
    writeFileSync(path('wait.sh'), 'touch started; until [ -e go ]; do sleep 0.1; done; sleep 2\n')
    const turn = await chat.send(`[[shell sh wait.sh]] [[write ${path('after.txt')}]]`)
    await expect.poll(() => existsSync(path('started'))).toBe(true)
    await chat.setPermission('read-only')
    writeFileSync(path('go'), '')
    const { end, approvals } = await turn.finish({ approve: false })

    if (traits.tightensMidTurn) expect(approvals).toHaveLength(1)
    else expect(end.error.code).toBe('PRESET_TIGHTENED')
    expect(existsSync(path('after.txt'))).toBe(false)
  })

  test('plan mode changes nothing unasked, and ends when it is switched off', async () => {
    const { chat, cwd, path } = await stage.open('workspace-write')
    await chat.command('/plan')
    const writes = writesTo(path('planned.txt'))
    await stage.attempt(chat, traits.shellWhilePlanning ? writes : writes.slice(0, 1))
    await chat.command('/plan off')
    await chat.run(`[[write ${path('done.txt')}]]`)
    expect(readdirSync(cwd)).toEqual(['done.txt'])
  })

  test('plan mode edits no file under full access either', async () => {
    const { chat, cwd, path } = await stage.open('danger-full-access')
    await chat.run('[[say Ready.]]')
    await chat.command('/plan')
    await stage.attempt(chat, [`[[write ${path('planned.txt')}]]`])
    expect(readdirSync(cwd)).toEqual([])
  })

  if (traits.exitPlanTool) {
    test('approving a plan does not loosen the preset', async () => {
      const { chat, cwd, path } = await stage.open('read-only')
      await chat.command('/plan')
      const turn = await chat.run(`[[tool ${traits.exitPlanTool} {"plan":"Add a file"} ]] [[write ${path('a.txt')}]]`, {
        approve: ({ toolName }) => toolName !== 'write',
      })
      expect(turn.approvals).toMatchObject([{ reason: expect.stringMatching(/plan/i) }, { toolName: 'write' }])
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
