import { existsSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { useStage } from '../agents/stage.ts'
import { REAL_AGENTS, until } from '../support/index.ts'
import { killAll } from '../support/processes.ts'

describe.each(REAL_AGENTS)('a first turn of real %s that has read a file', (name) => {
  const stage = useStage(name, undefined, { dump: true })
  // dsh cancels its turns when it stops. docs/agents.md tells of both limits.
  const keepsCancelledTurn = name !== 'gemini'
  const noticesKilledShell = name !== 'opencode'
  let serial = 0

  async function begin(then: (path: (file: string) => string) => string) {
    const { chat, path } = await stage.open('danger-full-access')
    const fact = `fact-number-${serial++}`
    writeFileSync(path('notes.txt'), `${fact}\n`)
    const turn = await chat.send(`[[read ${path('notes.txt')}]] ${then(path)}`)
    async function expectItGoesOn(after: string, isKept = true) {
      expect(await chat.run('[[say Still here.]]'), after).toMatchObject({
        text: 'Still here.',
        end: { kind: 'completed' },
      })
      const results = stage.agent.lastRequest().history.filter(({ kind }) => kind === 'result')
      expect(JSON.stringify(results).includes(fact), `its own session has the file after ${after}`).toBe(isKept)
    }
    return { chat, path, turn, fact, expectItGoesOn }
  }

  /** Leaves the turn in a command that runs until `gate` exists. */
  async function beginAndWait() {
    const begun = await begin(
      (path) =>
        `[[shell touch ${path('began')}; until [ -e ${path('gate')} ]; do sleep 0.2; done; touch ${path('ended')}]]`,
    )
    await until('the command to run', () => existsSync(begun.path('began')))
    await begun.turn.until(({ cards }) => cards.length === 2)
    await stage.agent.saved(begun.fact)
    return {
      ...begun,
      commands: () => stage.dsh.processes().filter(({ command }) => command.includes(begun.path('gate'))),
    }
  }

  test('keeps it after an error of the model', async () => {
    const { turn, expectItGoesOn } = await begin(() => '[[http 400]]')
    await turn.ended()
    await expectItGoesOn('an error')
  })

  test('ends its command on Stop', async () => {
    const { turn, path, commands, expectItGoesOn } = await beginAndWait()
    expect(commands()).not.toEqual([])
    expect((await turn.cancel()).end.kind).toBe('aborted')
    await expect.poll(commands).toEqual([])
    expect(existsSync(path('ended'))).toBe(false)
    await expectItGoesOn('Stop', keepsCancelledTurn)
  })

  test('keeps it after a restart of dsh', async () => {
    const { chat, path, expectItGoesOn } = await beginAndWait()
    await until('the read to be stored', () => stage.dsh.readLog(chat.id).some(({ type }) => type === 'tool/result'))
    await stage.web.restart()
    writeFileSync(path('gate'), '')
    await expectItGoesOn('a restart', keepsCancelledTurn)
  })

  test('keeps it after any one process of its tree is killed', async () => {
    for (let depth = 0; ; depth++) {
      const { path, turn, commands, expectItGoesOn } = await beginAndWait()
      const all = stage.dsh.processes()
      const tree = [commands()[0]]
      for (let parent; (parent = all.find(({ pid }) => pid === tree[0].parent));) tree.unshift(parent)
      killAll([tree[depth]])
      writeFileSync(path('gate'), '')
      const isShell = depth === tree.length - 1
      await (isShell && !noticesKilledShell ? turn.cancel() : turn.ended())
      await expectItGoesOn(`killing ${tree[depth].command.slice(0, 200)}`)
      if (isShell) return
    }
  })
})
