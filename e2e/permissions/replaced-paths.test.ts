import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { LINUX_BACKENDS, only } from './scratch.ts'
import { startAgent, WORKSPACE_WRITE } from './start-agent.ts'

test("Claude's settings stay read-only after the user saves them by renaming, also while it has a job", async () => {
  const agent = await startAgent('claude', { server: { approvals: 'sandboxed' } })
  const file = agent.at('home/.claude/settings.json')
  const job = { command: 'sleep 600', description: 'Long build', run_in_background: true }
  await agent.say(`[[tool Bash ${JSON.stringify(job)} ]]`)
  writeFileSync(`${file}.new`, '{"env":{}}')
  renameSync(`${file}.new`, file)

  const turn = await agent.say(`[[shell echo changed > ${file}]]`)
  expect(readFileSync(file, 'utf8')).toBe('{"env":{}}')
  expect(turn).toMatchObject({ resumed: true, results: [{ text: expect.stringContaining('Read-only file system') }] })
  expect(agent.notices).toContainEqual(expect.stringContaining('Long build'))
})

test.each(LINUX_BACKENDS)('under %s, a workspace that is made again is writable', async (backend) => {
  const agent = await startAgent('scripted', { sandbox: only(backend) })
  const { at } = agent
  agent.setPolicy(WORKSPACE_WRITE)
  await agent.say('Hello')
  rmSync(at('workspace'), { recursive: true })
  mkdirSync(at('workspace'))

  const turn = await agent.say(script({ say: 'Writing.' }, { append: at('workspace/a') }))
  expect([turn.ending, turn.resumed, existsSync(at('workspace/a'))]).toEqual(['stop', true, true])
})

test.each(LINUX_BACKENDS)('under %s, an agent that rewrites its writable files keeps its process', async (backend) => {
  const agent = await startAgent('scripted', { sandbox: only(backend) })
  const [inside, outside] = ['workspace/a.json', 'outside/b.json'].map(agent.at)
  agent.configure({ writablePaths: [inside, outside] })
  agent.setPolicy(WORKSPACE_WRITE)
  const rewrite = `echo new >> ${outside}; echo new > new; mv new ${inside} || cp new ${inside}`
  // Each process has a temp folder of its own.
  const tempFolder = async () => (await agent.say(script({ echoEnv: 'TMPDIR' }))).text

  const before = await tempFolder()
  await agent.say(script({ terminal: { command: 'sh', args: ['-c', rewrite], cwd: agent.at('workspace') } }))
  expect([inside, outside].map((file) => readFileSync(file, 'utf8'))).toEqual(['new\n', '{}\nnew\n'])
  expect(await tempFolder()).toBe(before)
})
