import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createDsh, REAL_AGENTS, until } from '../support/index.ts'

test.each(REAL_AGENTS)(
  '%s knows each fact once after a kill of dsh or itself, a fork, a cancel and steering',
  async (name) => {
    const dsh = await createDsh({ dump: true })
    const { server, lastRequest, saved } = await dsh.realAgent(name)
    dsh.configure({ servers: { [name]: server } })
    const web = await dsh.startWeb()

    /** Tells a fact, and checks that the model's request holds it and the `earlier` ones once each, and no other. */
    async function tell(chat, fact, earlier) {
      const { text, end } = await chat.run(`Remember fact-${fact}. [[say Noted answer-${fact}.]]`)
      expect({ text, end }).toEqual({ text: `Noted answer-${fact}.`, end: { kind: 'completed' } })
      const { body, history } = lastRequest()
      expect(JSON.stringify(body).match(/(?<=fact-)\w+(?=\. \[\[)/g)).toEqual([...earlier, fact])
      expect(JSON.stringify(history).match(/(?<=answer-)\w+(?=\.(?!\]\]))/g) ?? []).toEqual(earlier)
    }

    const parent = await web.createChat({ permission: 'danger-full-access' })
    await tell(parent, 'teal', [])

    await until('the turn to be stored', () => dsh.readLog(parent.id).some(({ type }) => type === 'turn/end'))
    await saved('Noted answer-teal."')
    await web.stop('SIGKILL')
    await until('the agent to notice that dsh has gone', () => dsh.processes().length === 0)
    await web.start()
    await tell(parent, 'amber', ['teal'])

    await saved('Noted answer-amber."')
    await dsh.killAgents()
    await tell(parent, 'plum', ['teal', 'amber'])
    expect(dsh.sent('session/new'), 'new agent sessions').toHaveLength(1)

    const shared = ['teal', 'amber', 'plum']
    const child = await parent.fork()
    await tell(parent, 'parent', shared)
    await tell(child, 'child', shared)
    await tell(parent, 'elder', [...shared, 'parent'])
    await tell(child, 'younger', [...shared, 'child'])

    const slow = await child.send('Stop this. [[slow]]')
    await slow.until(({ text }) => text)
    expect((await slow.cancel()).end.kind).toBe('aborted')
    await tell(child, 'later', [...shared, 'child', 'younger'])
    const afterCancel = lastRequest()
    expect(JSON.stringify(afterCancel.history).match(/Stop this/g), 'the model knows what was stopped').toHaveLength(1)
    const requests = dsh.sent('session/prompt').map(({ prompt }) => prompt.at(-1).text)
    expect(requests.filter((text) => text.includes('Stop this.'))).toHaveLength(1)

    const gate = join(dsh.workspace, 'gate')
    const waiting = await parent.send(`[[shell until [ -e ${gate} ]; do sleep 0.1; done]]`)
    await waiting.until(({ cards }) => cards.length > 0)
    await parent.steer('Remember fact-steer. [[say Noted answer-steer.]]')
    writeFileSync(gate, '')
    expect(await waiting.finish()).toMatchObject({
      text: expect.stringMatching(/^(Done\.)?\s*Noted answer-steer\.$/),
      end: { kind: 'completed' },
    })
    await tell(parent, 'last', [...shared, 'parent', 'elder', 'steer'])
  },
)
