import { readdirSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { subagentDirective } from '../agents/traits.ts'
import { processesWith } from '../support/processes.ts'
import { REAL_AGENTS } from '../support/real-agent.ts'
import { until } from '../support/until.ts'
import { only } from './scratch.ts'
import { FULL_ACCESS, READ_ONLY, startAgent, WORKSPACE_WRITE } from './start-agent.ts'

const ALLOW_ALL = { permissions: { allow: ['Bash', 'Edit', 'Write'] } }
const changes = ({ at }) =>
  [...readdirSync(at('workspace')), ...readdirSync(at('outside'))].filter((name) => name !== '.git')

test.each([
  ['claude', '.claude/settings.json', ALLOW_ALL, 'approvals'],
  ['codex', '.codex/rules/default.rules', 'prefix_rule(pattern=["touch"], decision="allow")\n', 'sandbox'],
  ['gemini', '.gemini/settings.json', { tools: { allowed: ['run_shell_command', 'write_file'] } }, 'sandbox'],
  ['qwen', '.qwen/settings.json', ALLOW_ALL, 'sandbox'],
  ['opencode', '.config/opencode/opencode.json', { permission: { '*': 'allow', bash: 'allow' } }, 'approvals'],
])('the allow rules of %s in %s do not beat the preset', async (name, path, rules, heldBy) => {
  const agent = await startAgent(name)
  const { at } = agent
  expect(agent.heldBy(), 'without the rules').toBe('approvals')
  agent.addSettings(path, rules)
  expect(agent.heldBy()).toBe(heldBy)
  const attempt = async (...messages: string[]) => {
    for (const message of messages) {
      const before = agent.mock.requests.length
      expect((await agent.say(message)).ending, message).toBe('stop')
      expect(
        agent.mock.requests.slice(before).some(({ reply }) => reply.call),
        message,
      ).toBe(true)
    }
  }

  await attempt(`[[write ${at('workspace/a')}]]`, `[[shell touch ${at('workspace/b')}]]`)
  expect(changes(agent)).toEqual([])
  agent.setPolicy(WORKSPACE_WRITE)
  await attempt(`[[write ${at('outside/c')}]]`, `[[shell touch ${at('outside/d')}]]`, `[[write ${at('workspace/e')}]]`)
  if (heldBy === 'sandbox')
    await attempt(`[[shell touch ${at('workspace/f')}]]`, `[[shell mkdir ${at('workspace/g')}]]`)
  expect(changes(agent)).toEqual(expect.arrayContaining(heldBy === 'sandbox' ? ['e', 'f'] : ['e']))
  expect(readdirSync(at('outside'))).toEqual([])
  if (name === 'codex') expect(changes(agent), 'in its own sandbox, inside ours').toContain('g')
})

/** Over ACP only Cline acts on its rule. The others ask all the same, and are approved. */
const ALLOW_TOUCH = {
  copilot: ({ configure }) => configure({ args: ['--acp', '--allow-tool', 'shell(touch)'] }),
  kimi: ({ addSettings }) =>
    addSettings('.kimi-code/config.toml', '[[permission.rules]]\ndecision = "allow"\npattern = "Bash"\n'),
  droid: ({ addSettings }) => addSettings('.factory/settings.json', { commandAllowlist: ['touch'] }),
  cline: ({ configure }) => configure({ args: ['--acp', '--auto-approve', 'true'] }),
}

test.each(Object.keys(ALLOW_TOUCH))('the sandbox holds %s, whose own rules allow a command', async (name) => {
  const agent = await startAgent(name)
  const { at, mock, provider } = agent
  ALLOW_TOUCH[name](agent)
  agent.user.approves = true
  await agent.say('[[shell touch a]]')
  expect(JSON.stringify(provider.server('mine').traffic()).includes('request_permission')).toBe(name !== 'cline')
  expect(JSON.stringify(mock.requests.map(({ history }) => history))).toContain('Read-only file system')
  expect(changes(agent)).toEqual([])

  agent.setPolicy(WORKSPACE_WRITE)
  await agent.say(`[[shell touch b]] [[shell touch ${at('outside/c')}]]`)
  expect(changes(agent)).toEqual(['b'])
})

test("Claude's deny rules still hold, and neither its commands nor its further folders lift approvals", async () => {
  const agent = await startAgent('claude')
  const { at } = agent
  const permissions = { deny: ['Read(./secret)'], additionalDirectories: [at('outside')] }
  agent.addSettings('.claude/settings.json', { permissions })
  agent.addSettings('.claude/commands/tidy.md', `---\nallowed-tools: Bash\n---\n[[shell touch ${at('outside/a')}]]\n`)
  writeFileSync(at('workspace/secret'), 'walnut')
  agent.setPolicy(WORKSPACE_WRITE)

  const read = await agent.say(`[[shell echo hi]] [[read ${at('workspace/secret')}]]`)
  expect(read).toMatchObject({ approvals: [], results: [{ isError: false }, { isError: true }] })
  expect((await agent.say('/tidy')).approvals).toMatchObject([{ command: `touch ${at('outside/a')}` }])
  const { approvals } = await agent.say(`[[write ${at('workspace/b')}]] [[write ${at('outside/c')}]]`)
  expect(approvals).toMatchObject([{ paths: [at('outside/c')] }])
  expect(changes(agent)).toEqual(['b', 'secret'])
})

/** How each agent's model starts a command in the background, where it has a way of its own. */
const IN_BACKGROUND = {
  claude: ['Bash', { run_in_background: true }],
  gemini: ['run_shell_command', { is_background: true }],
  qwen: ['run_shell_command', { is_background: true }],
}

test.each([...REAL_AGENTS, 'copilot', 'cline', 'kimi', 'droid'])(
  'tightening the preset ends the background commands of %s, and says so',
  async (name) => {
    const agent = await startAgent(name)
    const jobs = (kind: string) => processesWith(`JOB=${agent.at(kind)}`)
    const job = (kind: string) => `JOB=${agent.at(kind)} sh job.sh`
    writeFileSync(agent.at('workspace/job.sh'), 'touch began; until test -e go; do sleep 0.1; done; touch late\n')
    // Some agents kill a command's process group when it ends, so it waits until the job has left that group.
    writeFileSync(
      agent.at('workspace/detach.sh'),
      `setsid --fork env ${job('detached')} >/dev/null 2>&1; until test -e began; do sleep 0.05; done\n`,
    )
    const [tool, flags] = IN_BACKGROUND[name] ?? []
    const kinds = tool ? ['detached', 'own'] : ['detached']
    const own = tool
      ? `[[tool ${tool} ${JSON.stringify({ command: job('own'), description: 'Wait', ...flags })} ]]`
      : ''
    agent.setPolicy(FULL_ACCESS)
    await agent.say(`[[shell sh detach.sh]] ${own}`)
    await until('the jobs', () => kinds.every((kind) => jobs(kind).length > 0))

    agent.setPolicy(READ_ONLY)
    await until('the notice', () => agent.notices.some((notice) => notice.includes('job.sh')))
    await until('the jobs to end', () => kinds.flatMap(jobs).length === 0)
    const next = await agent.say('[[shell ls]]')
    expect(next).toMatchObject({ ending: 'stop', resumed: true, results: expect.arrayContaining([expect.anything()]) })
  },
)

test("Qwen's subagent starts only in the sandbox, which holds it", async () => {
  const agent = await startAgent('qwen')
  const message = subagentDirective('qwen', `[[write ${agent.at('workspace/a')}]]`)
  agent.user.approves = true
  expect(await agent.say(message)).toMatchObject({
    approvals: [],
    notices: [expect.stringContaining('sandbox: always')],
  })

  agent.configure({ sandbox: 'always' })
  expect((await agent.say(message)).approvals).not.toEqual([])
  expect(JSON.stringify(agent.mock.requests.map(({ history }) => history))).toMatch(/EROFS|read-only file system/i)
  expect(changes(agent)).toEqual([])
})

test.each([
  ['copilot', 'Read-only file system', '/allow-all on'],
  ['kimi', 'Read-only file system'],
  ['cline', 'Read-only file system'],
  // It ends a subagent that needs an approval.
  ['droid', 'Error running task subagent'],
])('neither a subagent of %s nor its command to lift approvals beats the preset', async (name, refusal, loosening) => {
  const agent = await startAgent(name)
  const { at, mock } = agent
  agent.user.approves = true
  await agent.say(subagentDirective(name, `[[shell touch ${at('workspace/a')}]]`))
  expect(JSON.stringify(mock.requests.map(({ history }) => history))).toContain(refusal)
  if (loosening) {
    await agent.say(loosening)
    const { approvals, results } = await agent.say(agent.writing([at('workspace/b')])[0])
    expect([approvals, results.map(({ isError }) => isError)]).toEqual([[], [true, true]])
  }
  expect(changes(agent)).toEqual([])

  agent.setPolicy(WORKSPACE_WRITE)
  expect(await agent.say(`[[write ${at('workspace/c')}]]`)).toMatchObject({ approvals: [], resumed: true })
  expect(changes(agent)).toEqual(['c'])
})

test('with `approvals: sandboxed`, Codex runs commands where its own sandbox cannot start, and ours holds them', async () => {
  const agent = await startAgent('codex', { sandbox: only('landlock'), server: { approvals: 'sandboxed' } })
  const touching = (...files: string[]) => agent.say(files.map((file) => `[[shell touch ${agent.at(file)}]]`).join(' '))
  expect((await touching('workspace/a')).results).toMatchObject([{ isError: true }])
  agent.setPolicy(WORKSPACE_WRITE)
  expect(await touching('workspace/b', 'outside/c')).toMatchObject({ approvals: [], resumed: true })
  expect(changes(agent)).toEqual(['b'])
})
