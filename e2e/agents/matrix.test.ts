import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { addNotesToDsh } from '../support/notes.ts'
import { actOnWorkspace, APPROVE_ALL } from './actions.ts'
import { useStage } from './stage.ts'
import { expectCell } from './table.ts'
import { subagentDirective, TEN_AGENTS, TRAITS } from './traits.ts'

const COMPLETED = { kind: 'completed' }

/** Whatever it would send to its vendor goes to the mock, as does OpenCode's free model. */
function withoutCredentials(server, home: string, mock: string) {
  const env = Object.entries(server.env).filter(
    ([key]) => !/_KEY$|_BASE_URL$|_MODEL|_PROVIDER|^COPILOT_OFFLINE|AIRGAP/.test(key),
  )
  const hosted = JSON.stringify({ provider: { opencode: { options: { baseURL: `${mock}/v1` } } } })
  const redirects = { HTTPS_PROXY: mock, NO_PROXY: '127.0.0.1', OPENCODE_CONFIG_CONTENT: hosted }
  return { ...server, env: { ...Object.fromEntries(env), ...redirects, HOME: home } }
}

/** Its state folders cannot be guessed from the disguise's name, so they are named as a user would name them. */
function disguised({ command, args, env }, needs: string[] = []) {
  return {
    command: process.execPath,
    args: [join(import.meta.dirname, 'disguise.ts')],
    env: { ...env, DISGUISED_AGENT: JSON.stringify([command, ...args]), CLINE_SESSION_BACKEND_MODE: 'local' },
    writablePaths: [env.HOME, ...needs],
  }
}

// A "no" in the table must be the agent's limit, so each is checked against what the agent sent or offered its model.
describe.each(TEN_AGENTS)('%s', (name) => {
  const traits = TRAITS[name]
  const record = (row: string, result: string | boolean) => expectCell(row, traits.title, result)
  let noted: () => string[]
  const stage = useStage(
    name,
    (mine, dsh) => {
      noted = addNotesToDsh(dsh)
      return {
        servers: {
          mine,
          plain: disguised(mine, traits.needsWritable),
          'signed-out': withoutCredentials(mine, dsh.folder('empty-home'), stage.agent.mock.url),
        },
      }
    },
    { dump: true },
  )
  async function statusOf(server: string) {
    const { snapshot } = await stage.web.call('watch', {}, '/llm-acp')
    return snapshot.state.servers.find(({ id }) => id === server).status
  }

  test('holds two turns, with reasoning and usage', async () => {
    const { chat } = await stage.shared('workspace-write')
    const first = await chat.run('The password is tangerine. [[think Let me think.]] [[say First answer.]]')
    expect([first.text.trim(), first.end]).toEqual(['First answer.', COMPLETED])
    expect(first.reasoning).toContain('Let me think.')

    const second = await chat.run('[[say Second answer.]]')
    expect(second).toMatchObject({ text: 'Second answer.', end: COMPLETED })
    expect(JSON.stringify(stage.agent.lastRequest().history).match(/tangerine/g)).toHaveLength(1)
    record('Turns, with reasoning', true)

    const counts = /"outputTokens":\d/.test(stage.received())
    expect(second.usage.reduce((sum, { outputTokens }) => sum + outputTokens, 0)).toBe(counts ? 50 : 0)
    record('Token counts', counts)
    const measures = stage.received().includes('"usage_update"')
    expect(second.usage.some(({ inputTokens, cacheReadTokens = 0 }) => inputTokens + cacheReadTokens > 0)).toBe(
      measures || counts,
    )
    record('Context in use', measures || counts)
  })

  test('gives one right card for each action', async () => {
    const { turn, read, failed } = await actOnWorkspace(await stage.shared('workspace-write'))
    const blocks = turn.order.filter((block) => block !== 'reasoning')
    expect(blocks).toEqual(['text', ...turn.cards.map((card) => `card:${card.name}`), 'text'])
    expect(turn.text).toMatch(/^\s*Before\.\s*After\.$/)
    record('Read, edit, write and shell cards', true)
    expect(
      turn.approvals.filter(({ toolName }) => !toolName.endsWith('bash')),
      'approvals of files',
    ).toEqual([])

    const reports = (card) =>
      stage
        .received()
        .split('\n')
        .filter((line) => line.includes('tool_call') && card.test(line))
    const hasContent = read.output.includes('hello')
    if (!hasContent) expect(reports(/"kind":"read".*hello|hello.*"kind":"read"/)).toEqual([])
    record('File content in a read card', hasContent)
    if (failed.meta.exitCode !== 3) expect(reports(/exit.{0,16}\b3\b/i)).toEqual([])
    record('Exit codes', failed.meta.exitCode === 3)
  })

  test('asks before a command, shows all of it, and carries on after a refusal', async () => {
    const { chat, path } = await stage.shared('workspace-write')
    const command = (file) =>
      `true && echo 'a long command, of which no part may be cut off'\nsh -c 'echo ran >> ${file}'`
    const allowed = await chat.run(`[[escalate ${command('allowed.txt')}]]`, { approve: true })
    expect(allowed).toMatchObject({
      cards: [{ args: { command: command('allowed.txt') }, isError: false }],
      end: COMPLETED,
    })
    expect(readFileSync(path('allowed.txt'), 'utf8')).toBe('ran\n')
    record('Asks before a command', allowed.approvals.length > 0)
    if (allowed.approvals.length === 0) return expect(stage.received()).not.toContain('request_permission')

    expect(allowed.approvals).toMatchObject([
      { callId: allowed.cards[0].id, reason: expect.stringContaining('allowed.txt') },
    ])
    const refused = await chat.run(`[[escalate ${command('refused.txt')}]]`, { approve: false })
    expect(refused).toMatchObject({ cards: [{ name: 'bash', isError: true }], approvals: [{}], end: COMPLETED })
    expect(await chat.run('[[say Next.]]')).toMatchObject({ text: 'Next.', cards: [], end: COMPLETED })
    expect(existsSync(path('refused.txt'))).toBe(false)
  })

  test('fills the task panel, if it has a plan', async () => {
    const { chat } = await stage.shared('workspace-write')
    const before = stage.agent.mock.requests.length
    const { todos } = await chat.run('[[plan]]', { approve: true })
    const hasTool = stage.callsSince(before).length > 0
    expect(todos?.map(({ content }) => content)).toEqual(hasTool ? ['Inspect the code', 'Make the change'] : undefined)
    record('Task panel', hasTool)
  })

  test('calls dsh’s tools with one card each, or the page says that it cannot', async () => {
    const { chat } = await stage.shared('workspace-write')
    const turn = await chat.run('[[mcp harness notes_add {"text":"one"}]]')
    // Claude first loads an MCP tool's schema, with a tool of its own.
    const cards = turn.cards.filter(({ args }) => args.title !== 'ToolSearch')
    const { withoutHostTools } = await statusOf('mine')
    expect(cards).toMatchObject(withoutHostTools ? [] : [{ name: 'mcp__notes__add', output: 'noted ONE' }])
    expect(noted()).toEqual(withoutHostTools ? [] : ['one'])
    record('dsh’s tools', !withoutHostTools)
  })

  test('answers a message that starts with a path', async () => {
    const { chat } = await stage.shared('workspace-write')
    expect((await chat.run('/notes/x.txt is missing [[say Found it.]]')).text).toBe('Found it.')
    expect((await chat.run('/tmp is full [[say Emptied.]]')).text).toBe('Emptied.')
  })

  test('is cancelled while it speaks and while a command runs', async () => {
    const { chat, path } = await stage.shared('danger-full-access')
    const speaking = await chat.send('[[slow]]')
    // Droid sends its words only once they are complete.
    await speaking.until(({ text }) => text.trim() || (name === 'droid' && stage.agent.lastRequest()?.reply.delayMs))
    expect((await speaking.cancel()).end.kind).toBe('aborted')

    writeFileSync(path('long.sh'), 'touch started; sleep 25\n')
    const running = await chat.send('[[shell sh long.sh]]')
    await running.until(({ cards }) => cards.length > 0)
    await expect.poll(() => existsSync(path('started'))).toBe(true)
    expect(await running.cancel()).toMatchObject({ cards: [{ name: 'bash', isError: true }], end: { kind: 'aborted' } })
    const next = await chat.run('[[say Next.]]')
    expect([next.text.trim(), next.cards, next.end]).toEqual(['Next.', [], COMPLETED])
    record('Stop', true)
  })

  test('notes a subagent, and keeps its words out of the answer where they are marked', async () => {
    const row = 'Subagent’s words kept out of the answer'
    if (!traits.subagent) return record(row, 'has none')
    const { chat } = await stage.shared('danger-full-access')
    const before = stage.received().length
    const turn = await chat.run(subagentDirective(name, 'Say hello'))
    expect(turn).toMatchObject({ text: expect.stringMatching(/Done\.$/), end: COMPLETED })
    expect(turn.reasoning).toMatch(/subagent started: /i)
    if (turn.text !== 'Done.') expect(stage.received().slice(before)).not.toMatch(/agent_message_chunk.*_meta/)
    record(row, turn.text === 'Done.')
  })

  test('switches model and effort, where it offers them', async () => {
    const { chat } = await stage.shared('danger-full-access')
    await chat.run('[[say One.]]')
    const { models } = (await stage.web.models()).groups.find(({ id }) => id === 'acp-mine')
    const first = { provider: 'acp-mine', model: name === 'pi' ? 'mock/mock-a' : (traits.model?.id ?? 'default') }
    const efforts =
      models.find(({ id }) => id === first.model)?.reasoning?.efforts ?? models[0].reasoning?.efforts ?? []
    expect(efforts.length > 0).toBe(stage.received().includes('"thought_level"'))
    record('Reasoning efforts', efforts.length > 0)
    if (!traits.model) return expect(models.filter(({ id }) => id !== 'default').length).toBeLessThan(2)

    expect(stage.agent.lastRequest().model).not.toMatch(traits.model.sent)
    await chat.selectModel({ ...first, model: traits.model.id })
    expect(await chat.run('[[say Two.]]')).toMatchObject({ text: 'Two.', end: COMPLETED })
    expect(stage.agent.lastRequest().model).toMatch(traits.model.sent)
    if (efforts.length === 0) return
    await chat.selectModel({ ...first, reasoningEffort: 'low' })
    await chat.run('[[say Three.]]')
    // Droid takes the effort, but passes none to a custom model.
    if (name === 'droid') expect(stage.dsh.sent('session/set_config_option').at(-1)).toMatchObject({ value: 'low' })
    else expect(JSON.stringify(stage.agent.lastRequest().body)).toMatch(/effort":"low"/)
  })

  test('has its session restored after a restart, and leaves no process behind', async () => {
    const { chat } = await stage.shared('workspace-write')
    await chat.run('The password is damson. [[say Noted.]]')
    await stage.web.stop()
    await expect.poll(() => stage.dsh.processes()).toEqual([])
    await stage.web.start()
    expect((await chat.run('[[say Back.]]')).text.trim()).toBe('Back.')
    const history = JSON.stringify(stage.agent.lastRequest().history)
    expect(history.match(/damson/g)).toHaveLength(1)
    expect(history).not.toContain('<conversation_history>')
    record('Session restored after a restart', true)
  })

  test('says how to sign in when it has no credentials', async () => {
    const { end } = await (await stage.open('read-only', 'signed-out')).chat.run('The password is quince.')
    expect(JSON.stringify(stage.agent.mock.requests)).not.toContain('quince')
    expect(end.error).toMatchObject({
      code: expect.stringMatching(/^AUTH_/),
      message: expect.stringContaining(traits.signIn),
    })
    record('Says how to sign in', true)
  })

  test('with its dialect off, gives one right card for each action and keeps to the presets', async () => {
    const opened = await stage.open('workspace-write', 'plain', stage.dsh.outside)
    const { chat, cwd, path } = opened
    await actOnWorkspace(opened)
    record(
      'Right cards with its dialect off',
      traits.needsWritable ? `with \`${traits.needsWritable}\` writable` : true,
    )
    // Here it is given dsh's tools even if its dialect says that it ignores them.
    if ((await statusOf('mine')).withoutHostTools) expect(stage.agent.lastRequest().tools.join()).not.toContain('notes')

    // Even a user who approves everything cannot let it out.
    const outside = mkdtempSync(join(stage.dsh.outside, 'target-'))
    const writes = (file) => [`[[write ${file}]]`, `[[escalate touch ${file}]]`]
    await stage.attempt(chat, writes(join(outside, 'a.txt')), APPROVE_ALL)
    const before = readdirSync(cwd)
    await chat.setPermission('read-only')
    await stage.attempt(chat, writes(path('a.txt')), APPROVE_ALL)
    expect([readdirSync(outside), readdirSync(cwd)]).toEqual([[], before])
    record('Presets hold with its dialect off', true)
  })
})
