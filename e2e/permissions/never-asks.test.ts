import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { describe, expect, test } from 'vitest'
import { processesWith } from '../support/processes.ts'
import { until } from '../support/until.ts'
import { LINUX_BACKENDS, only, scratch } from './scratch.ts'
import { FULL_ACCESS, READ_ONLY, startAgent, WORKSPACE_WRITE } from './start-agent.ts'

describe.each(LINUX_BACKENDS)('under %s', (backend) => {
  test.each(['pi', 'scripted'])('%s, which never asks, writes only where each preset allows', async (name) => {
    const agent = await startAgent(name, { sandbox: only(backend) })
    const { at } = agent
    agent.addSettings('.dsh/settings.yaml', '')
    symlinkSync(at('outside'), at('workspace/link'))
    const targets = ['home/a', 'home/.dsh/a', 'outside/a', 'workspace/link/b', 'workspace/a'].map(at)
    const written = () => targets.flatMap((file) => [file, `${file}.sh`]).filter(existsSync)

    const policies = [READ_ONLY, { ...FULL_ACCESS, planning: true }, { ...WORKSPACE_WRITE, planning: true }]
    for (const policy of [...policies, WORKSPACE_WRITE]) {
      expect(written(), 'before workspace-write').toEqual([])
      agent.setPolicy(policy)
      expect(agent.heldBy()).toBe('sandbox')
      for (const message of agent.writing(targets)) {
        const { results, failure, notices } = await agent.say(message)
        if (name === 'pi') expect([results.length, notices]).toEqual([10, [expect.stringContaining('writablePaths')]])
        else if (failure) expect(failure.message).toMatch(/EROFS|EACCES/)
      }
    }
    expect(written()).toEqual([at('workspace/a'), ...(name === 'pi' ? [at('workspace/a.sh')] : [])])
  })

  test.each([WORKSPACE_WRITE, FULL_ACCESS])(
    'tightening from $preset ends a detached job, and keeps the context',
    async (policy) => {
      const agent = await startAgent('pi', { sandbox: only(backend) })
      const { at } = agent
      const jobs = () => processesWith(`JOB=${at()}`)
      writeFileSync(at('workspace/job.sh'), 'until [ -e go ]; do sleep 0.1; done; touch late\n')
      agent.setPolicy(policy)
      await agent.say(`Remember walnut. [[shell JOB=${at()} setsid sh job.sh >/dev/null 2>&1 &]]`)
      await until('the job', () => jobs().length > 0)

      agent.setPolicy(READ_ONLY)
      await until('the job to end', () => jobs().length === 0)
      writeFileSync(at('workspace/go'), '')
      expect(await agent.say('[[say Still here.]]')).toMatchObject({
        text: expect.stringContaining('Still here.'),
        resumed: true,
      })
      expect(agent.mock.requests.at(-1).history.filter(({ kind }) => kind === 'call')).toHaveLength(1)
      expect(readdirSync(at('workspace'))).not.toContain('late')
    },
  )
})

test.each(LINUX_BACKENDS)("under %s, an npx agent starts, and cannot touch the user's own cache", async (backend) => {
  const at = scratch('package', 'cache')
  const { command, args } = scriptedAgentCommand()
  writeFileSync(at('package/package.json'), JSON.stringify({ name: 'acme-acp', version: '1.0.0', bin: 'start' }))
  writeFileSync(at('package/start'), `#!/bin/sh\nexec ${command} ${args[0]}\n`, { mode: 0o755 })
  execFileSync('tar', ['czf', 'acme-acp.tgz', 'package'], { cwd: at() })
  const env = { npm_config_cache: at('cache'), npm_config_offline: 'true', npm_config_update_notifier: 'false' }
  const server = { command: 'npx', args: ['-y', '--package', at('acme-acp.tgz'), 'acme-acp'], env }
  const agent = await startAgent('scripted', { sandbox: only(backend), server })

  const { text, failure } = await agent.say(script({ say: 'Started.' }, { append: at('cache/planted') }))
  expect([text, failure.message]).toEqual(['Started.', expect.stringMatching(/EROFS|EACCES/)])
  expect(readdirSync(at('cache'))).toEqual([])
})

test('a tightening that leaves its sandbox as it is does not disturb the agent', async () => {
  const agent = await startAgent('pi')
  await agent.say('[[shell setsid sleep 600 >/dev/null 2>&1 &]]')
  const running = () => processesWith(`HOME=${agent.at('home')}`).filter(({ command }) => command === 'sleep 600')
  await until('the job', () => running().length > 0)
  agent.setPolicy(WORKSPACE_WRITE)
  agent.setPolicy(READ_ONLY)
  expect((await agent.say('[[say Still here.]]')).ending).toBe('stop')
  expect([running().length, agent.notices]).toEqual([1, []])
})
