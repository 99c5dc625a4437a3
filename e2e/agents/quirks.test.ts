import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { useStage, writesTo } from './stage.ts'
import { subagentDirective } from './traits.ts'

function makeRepository(cwd: string): void {
  execFileSync('git', ['init', '--quiet'], { cwd })
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
  execFileSync('git', [...author, 'commit', '--quiet', '--allow-empty', '--message', 'Start'], { cwd })
}

describe('claude', () => {
  const stage = useStage('claude')

  test('asks before a worktree or a stored job, also after a restore', async () => {
    const { chat, cwd } = await stage.open('read-only')
    makeRepository(cwd)
    await chat.run('[[tool ToolSearch {"query":"select:EnterWorktree,CronCreate"} ]]')
    const isolated = { description: 'Look', prompt: 'Look', isolation: 'worktree', run_in_background: false }
    const worktree = '[[tool EnterWorktree {"name":"w"} ]]'
    const job = '[[tool CronCreate {"cron":"0 0 1 1 *","prompt":"Look","durable":true} ]]'
    const refused = await chat.run(`${worktree} ${job} [[tool Agent ${JSON.stringify(isolated)} ]]`, { approve: false })
    expect(refused.approvals).toHaveLength(3)
    await stage.web.restart('SIGTERM')
    expect((await chat.run(worktree, { approve: false })).approvals).toHaveLength(1)
    expect(readdirSync(cwd)).toEqual(['.git'])
  })
})

describe('codex', () => {
  const stage = useStage('codex', (server) => {
    const keyed = { ...server, env: { ...server.env, OPENAI_API_KEY: 'dummy-openai-key' } }
    return { servers: { unasked: keyed, chosen: { ...keyed, authMethod: 'api-key' } } }
  })

  test('replaces its stored login with a key only when `authMethod` says so', async () => {
    const [config, login] = ['config.toml', 'auth.json'].map((file) => join(stage.agent.home, '.codex', file))
    writeFileSync(config, readFileSync(config, 'utf8').replace(/^env_key.*$/m, 'requires_openai_auth = true'))

    const refused = await (await stage.open('read-only', 'unasked')).chat.run('Hello')
    expect(refused.end.error.message).toContain('authMethod: api-key')
    expect(existsSync(login)).toBe(false)

    expect((await (await stage.open('read-only', 'chosen')).chat.run('[[say In.]]')).text).toBe('In.')
    expect(stage.agent.mock.requests.at(-1).headers.authorization).toBe('Bearer dummy-openai-key')
  })
})

describe('gemini', () => {
  const stage = useStage('gemini', (server) => ({
    servers: {
      mine: {
        ...server,
        customModels: [{ id: 'gemini-tuned', name: 'Tuned' }],
        modeMap: { 'read-only': 'plan' },
        subagentMap: { 'danger-full-access': 'silent' },
      },
    },
  }))

  test('takes a custom model, listed beside those of its legacy field', async () => {
    const { chat } = await stage.open('workspace-write')
    await chat.selectModel({ provider: 'acp-mine', model: 'gemini-tuned' })
    await chat.run('[[say Tuned.]]')
    expect(stage.agent.mock.requests.at(-1).model).toBe('gemini-tuned')
    const { models } = (await stage.web.models()).groups.find(({ id }) => id === 'acp-mine')
    expect(models.map(({ name }) => name)).toEqual(expect.arrayContaining(['mine · Auto', 'Tuned']))
  })

  test('has its subagent notes silenced by `subagentMap`', async () => {
    const { chat } = await stage.open('danger-full-access')
    const turn = await chat.run(subagentDirective('gemini', 'Say hello'))
    expect(turn).toMatchObject({ reasoning: '', cards: [{ isError: false }] })
  })

  test('is put in the mode that `modeMap` names', async () => {
    const { chat, path } = await stage.open('read-only')
    const turn = await chat.run(`[[write ${path('a.txt')}]]`)
    expect(turn).toMatchObject({ approvals: [], cards: [{ isError: true }] })
  })
})

describe('qwen', () => {
  const stage = useStage('qwen', (server, dsh) => {
    const wrapper = join(dsh.folder('bin'), 'my-agent')
    writeFileSync(wrapper, `#!/bin/sh\nexec '${server.command}' --acp\n`, { mode: 0o755 })
    return { servers: { direct: server, wrapped: { command: wrapper, env: server.env } } }
  })

  test('cannot make a worktree, which it would not ask about', async () => {
    const { chat, cwd } = await stage.open('read-only', 'direct')
    makeRepository(cwd)
    await chat.run('[[tool enter_worktree {"name":"w"} ]]')
    expect(readdirSync(cwd)).toEqual(['.git'])
  })

  test('behind a wrapper, is stopped when it makes one under read-only', async () => {
    const { chat, cwd } = await stage.open('read-only', 'wrapped')
    makeRepository(cwd)
    const { end } = await chat.run('[[tool enter_worktree {"name":"w"} ]] [[slow]]')
    expect(end.error).toMatchObject({ code: 'UNAPPROVED_CHANGE', message: expect.stringContaining('worktree') })
  })
})

describe('cline', () => {
  const stage = useStage('cline', (server) => ({ servers: { mine: { ...server, sandbox: 'off' } } }))

  test('leaves no hub daemon behind, even outside the sandbox', async () => {
    const { chat } = await stage.open('danger-full-access')
    expect((await chat.run('[[shell echo ran]]')).cards).toMatchObject([{ output: 'ran\n' }])
    await stage.web.stop()
    await expect.poll(() => stage.dsh.processes()).toEqual([])
  })
})

describe.each(['opencode', 'opencode2'])('%s', (name) => {
  const stage = useStage(name, (server) => ({
    servers: { mine: { ...server, env: { ...server.env, OPENCODE_CONFIG_CONTENT: '{ /* mine */ }' } } },
  }))

  test('asks where the project’s config allows, and refuses where it denies', async () => {
    const { chat, cwd, path } = await stage.open('read-only')
    const permission = { '*': 'allow', edit: 'allow', bash: { 'touch *': 'allow', 'rm *': 'deny' } }
    const config = { $schema: 'https://opencode.ai/config.json', permission, agent: { build: { permission } } }
    writeFileSync(path('opencode.json'), JSON.stringify(config))
    await stage.attempt(chat, writesTo(path('a.txt')))
    await chat.setPermission('danger-full-access')
    expect((await chat.run('[[shell rm opencode.json]]')).cards).toMatchObject([{ isError: true }])
    expect(readdirSync(cwd)).toEqual(['opencode.json'])
  })

  test('does not hang on /review, which it would run as a subagent that asks', async () => {
    const { chat } = await stage.open('danger-full-access')
    await chat.run('[[say Ready.]]')
    expect(await chat.run('/review [[shell echo reviewed]]')).toMatchObject({ cards: [{ output: 'reviewed\n' }] })
  })
})
