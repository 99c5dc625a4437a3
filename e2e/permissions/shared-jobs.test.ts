import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { killAllWith, processesWith } from '../support/processes.ts'
import { until } from '../support/until.ts'
import { FULL_ACCESS, READ_ONLY, startAgent } from './start-agent.ts'

/** Conversations under full access, whose agent sessions share one process. */
async function share(name) {
  const { at, provider } = await startAgent(name)
  return function converse(id: string, folder = 'workspace') {
    const cwd = at(folder)
    const notices: string[] = []
    let policy = FULL_ACCESS
    const onEvent = (event) => void (event.type === 'notice' && notices.push(event.text.en))
    const conversation = provider.conversation({ server: 'mine', id, cwd, policy: () => policy, onEvent })
    const say = (text: string) => conversation.send(text).result
    const hasJob = () => processesWith(`JOB=${at(id)}`).length > 0
    mkdirSync(cwd, { recursive: true })
    onTestFinished(() => killAllWith(`JOB=${at(id)}`))
    return {
      conversation,
      notices,
      say,
      hasJob,
      async startJob() {
        writeFileSync(`${cwd}/${id}.sh`, `touch ${id}.began; while :; do sleep 0.1; done\n`)
        // Some agents kill a command's process group when it ends, so it waits until the job has left that group.
        const detach = `JOB=${at(id)} setsid --fork sh -c 'sh ${id}.sh; : wrapper' >/dev/null 2>&1`
        writeFileSync(`${cwd}/start.sh`, `${detach}; until test -e ${id}.began; do sleep 0.05; done\n`)
        await say('[[shell sh start.sh]]')
        await until('the job', hasJob)
      },
      tighten() {
        policy = READ_ONLY
        conversation.policyChanged()
      },
      told: () => until('the notice', () => notices.length > 0),
    }
  }
}

test.each(['claude', 'codex'])("a stricter preset ends a conversation's own job on %s, and no other", async (name) => {
  const converse = await share(name)
  const [a, b] = [converse('a', 'workspace/app'), converse('b')]
  await b.startJob()
  await a.startJob()
  b.tighten()
  await b.told()
  expect([a.hasJob(), a.notices]).toEqual([true, []])
  expect(b.notices).toEqual([expect.stringMatching(/stricter: (sleep 0\.1; )*sh b\.sh(; sleep 0\.1)*\.$/)])
  await until('its own job to end', () => !b.hasJob())
})

test('where jobs do not name their session, an older one is spared, and all who may own the rest are told', async () => {
  const converse = await share('gemini')
  const [older, unused, b, newer] = ['older', 'unused', 'b', 'newer'].map((id) => converse(id))
  const elsewhere = converse('elsewhere', 'outside')
  await unused.conversation.warm()
  await elsewhere.say('Hello')
  await older.startJob()
  unused.tighten()
  await b.startJob()
  await newer.startJob()
  expect([older.hasJob(), unused.notices], 'after a conversation that sent nothing').toEqual([true, []])

  b.tighten()
  await Promise.all([b.told(), newer.told()])
  await until('both jobs to end', () => !b.hasJob() && !newer.hasJob())
  expect(newer.notices).toEqual([expect.stringMatching(/another conversation.*sh newer\.sh/)])
  expect([older.hasJob(), unused.notices, elsewhere.notices]).toEqual([true, [], []])
})

test('Qwen is not stopped for a hand-over while it runs a command that it has not reported', async () => {
  const converse = await share('qwen')
  const [leaving, staying] = [converse('leaving'), converse('staying')]
  await leaving.say('Hello')
  await staying.startJob()
  await expect(leaving.conversation.release()).rejects.toMatchObject({ code: 'SESSION_BUSY' })
  expect(staying.hasJob()).toBe(true)
})

test.each(['codex', 'qwen'])('an MCP server of %s is no such command', async (name) => {
  const { at, conversation, configure } = await startAgent(name)
  const args = [join(import.meta.dirname, '../support/notes-server.ts'), at('outside/notes.txt')]
  configure({ mcpServers: [{ name: 'notes', command: process.execPath, args }] })
  await conversation.send('Hello').result
  const servers = () => processesWith(`HOME=${at('home')}`).filter(({ command }) => command.includes('notes-server'))
  await until('the MCP server', () => servers().length > 0)
  await conversation.release()
  await expect.poll(servers).toEqual([])
})
