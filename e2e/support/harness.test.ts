import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chooseWorkspace, createDsh, openPage, sendMessage, transcriptOf } from './index.ts'

test("drives dsh's own provider through cards, approvals, questions, cancel, a fork and a crash", async () => {
  const dsh = await createDsh({ plugin: false })
  const web = await dsh.startWeb()
  const chat = await web.createChat({ permission: 'read-only' })
  const file = join(dsh.outside, 'a.txt')
  const bash = {
    command: `echo ran >> ${file}`,
    description: 'Write',
    sandbox_permissions: 'danger-full-access',
    justification: 'Test',
  }

  const first = await chat.run(`[[think Hm]] [[say Before]] [[tool bash ${JSON.stringify(bash)}]] [[say After]]`, {
    approve: true,
  })
  expect(first).toMatchObject({ order: ['reasoning', 'text', 'card:bash', 'text'], end: { kind: 'completed' } })
  expect(first.approvals).toMatchObject([{ toolName: 'bash', callId: first.cards[0].id }])
  expect(readFileSync(file, 'utf8')).toBe('ran\n')

  const ask = `[[tool ask_user_question ${JSON.stringify({ questions: [{ id: 'q', question: 'Which?' }] })}]]`
  const asked = await chat.run(ask, { answer: () => [{ id: 'q', selected: [], custom: 'Teal' }] })
  expect(asked.cards[0].output).toContain('Teal')

  const slow = await chat.send('[[slow]]')
  await slow.until(({ text }) => text)
  expect((await slow.cancel()).end.kind).toBe('aborted')

  expect((await (await chat.fork()).run('[[say Child]]')).text).toBe('Child')
  await web.restart('SIGKILL')
  expect((await chat.run('[[chunks 3]]')).text).toBe('0 1 2 ')
  expect((await chat.history()).cards.map(({ name }) => name)).toEqual(['bash', 'ask_user_question'])
  expect(dsh.processes()).toEqual([])
})

test('runs a headless turn and reads its log', async () => {
  const dsh = await createDsh({ plugin: false })
  expect(await dsh.headless('[[say Hello]]')).toEqual({ code: 0, stdout: 'Hello\n', stderr: '' })
  expect(transcriptOf(dsh.readLog())).toMatchObject({ text: 'Hello', end: { kind: 'completed' } })
})

test('a violated invariant fails the test, even when it is caught inside dsh', async () => {
  const dsh = await createDsh({ plugin: false, shared: true })
  const name = join(dsh.root, 'rogue.mjs')
  writeFileSync(
    name,
    `export const apply = (ctx) => void ctx.on('agent/pre-step', ({ agent }, next) => {
      try { agent.session.append('step/end', { turn: 9, step: 9 }) } catch {}
      return next()
    })`,
  )
  dsh.writePatch([{ insert: [{ id: 'rogue', name }] }])
  await dsh.headless('Hello')
  await expect(dsh.dispose()).rejects.toThrow("violations of dsh's invariants")
})

test('chats in Chromium', async () => {
  const dsh = await createDsh({ plugin: false })
  const page = await openPage(await dsh.startWeb())
  await chooseWorkspace(page, dsh.workspace)
  await sendMessage(page, 'Hello')
  await page.getByText('Hello from the mock.').waitFor()
  expect(dsh.deepseek.requests.at(-1).model).toBe('deepseek-v4-flash')
})
