import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createDsh, REAL_AGENTS, until, type Dsh, type RealAgent, type Web } from './support/index.ts'
import { addNotesToDsh, notesServer } from './support/notes.ts'
import { PNG } from './support/png.ts'
import { COLOUR_QUESTION } from './support/question.ts'

const addNote = (text: string) => `[[mcp harness notes_add {"text":"${text}"}]]`
/** Claude first loads an MCP tool's schema, with a tool of its own. */
const cardsOf = ({ cards }) => cards.filter(({ args }) => args.title !== 'ToolSearch')

/** For each agent a command, and what shows that the agent ran it rather than passed its name to the model. */
const COMMANDS = {
  claude: ['context', /Context Usage/],
  codex: ['status', /Sandbox/i],
  gemini: ['about', /Version/],
  qwen: ['status', /Qwen Code/],
  opencode: ['init', /update `AGENTS\.md`/],
}

/** Gemini and OpenCode give their models no tool for questions. Codex's does not wait for the answer. */
const QUESTIONS = {
  claude: () => `[[tool AskUserQuestion ${COLOUR_QUESTION} ]]`,
  qwen: () => `[[tool ask_user_question ${COLOUR_QUESTION} ]]`,
  codex: (answered: string) =>
    '[[tool functions.request_user_input_async {"questions":[{"title":"Which colour?","options":["Teal","Amber"]}]}]]' +
    `[[shell until test -f ${answered}; do sleep 0.1; done]]`,
}

describe.each(REAL_AGENTS)('%s', (name) => {
  let dsh: Dsh
  let web: Web
  let agent: RealAgent
  let calls: () => string[]
  const lastBody = () => JSON.stringify(agent.lastRequest().body)

  beforeAll(async () => {
    dsh = await createDsh({ shared: true })
    agent = await dsh.realAgent(name)
    const { command, args } = notesServer(dsh)
    const mcpServers = [{ name: 'own', command, args, env: { NOTES_SUFFIX: ' by own' } }]
    dsh.configure({ servers: { [name]: { ...agent.server, mcpServers } } })
    calls = addNotesToDsh(dsh)
    web = await dsh.startWeb()
  })
  afterAll(() => dsh.dispose())

  test('calls a tool that the user added to dsh, also in a session restored after a restart', async () => {
    const chat = await web.createChat({ permission: 'read-only' })
    for (const text of ['before', 'after']) {
      const turn = await chat.run(`${addNote(text)} [[say Saved.]]`)
      const output = `noted ${text.toUpperCase()}`
      expect(cardsOf(turn)).toMatchObject([{ name: 'mcp__notes__add', args: { text }, output, isError: false }])
      expect(turn).toMatchObject({ text: 'Saved.', end: { kind: 'completed' } })
      expect(lastBody()).toContain(output)
      if (text === 'before') await web.restart()
    }
    expect(calls()).toEqual(['before', 'after'])
    expect(lastBody(), 'the session was restored, not rebuilt').not.toContain('<conversation_history>')
  })

  test("keeps two conversations' calls in one workspace apart, and cancel aborts one", async () => {
    const chats = [await web.createChat(), await web.createChat()]
    const waiting = await chats[0].send('[[mcp harness notes_wait {}]]')
    await until('the call to start', () => calls().includes('waiting'))
    expect(cardsOf(await chats[1].run(addNote('meanwhile')))).toMatchObject([{ output: 'noted MEANWHILE' }])
    expect(calls()).not.toContain('aborted')
    expect((await waiting.cancel()).end.kind).toBe('aborted')
    await until('the call to be aborted', () => calls().includes('aborted'))

    const turns = await Promise.all(chats.map((chat, index) => chat.run(addNote(`chat ${index}`))))
    expect(turns.map(cardsOf)).toMatchObject([[{ output: 'noted CHAT 0' }], [{ output: 'noted CHAT 1' }]])
  })

  test('gets a pasted image', async () => {
    const chat = await web.createChat()
    const image = { type: 'image', mediaType: 'image/png', data: PNG }
    expect((await chat.run([{ type: 'text', text: '[[say A chequerboard.]]' }, image])).text).toBe('A chequerboard.')
    expect(lastBody().includes(PNG)).toBe(true)
  })

  test('gets the image that a dsh tool returns, and uses its own mcpServers after an approval', async () => {
    const chat = await web.createChat({ permission: 'read-only' })
    const drawn = await chat.run('[[mcp harness notes_draw {}]]')
    expect(cardsOf(drawn)).toMatchObject([{ name: 'mcp__notes__draw', isError: false }])
    expect(lastBody().includes(PNG)).toBe(true)

    const turn = await chat.run('[[mcp own add]]', { approve: true })
    expect(turn.approvals).toHaveLength(1)
    expect(cardsOf(turn)).toMatchObject([{ output: expect.stringContaining('noted PING by own') }])
  })

  test("runs a command from dsh's menu, and answers other text that starts with a slash", async () => {
    const [command, evidence] = COMMANDS[name]
    const chat = await web.createChat()
    await web.call('pick', { sessionId: chat.id, serverId: name }, '/llm-acp')
    expect(await chat.command(`/acp-${command}`)).toEqual({ kind: 'success' })
    const { text, end } = await until('the turn', () => chat.history().then((turn) => turn.end && turn))
    expect(end.kind).toBe('completed')
    expect(name === 'opencode' ? lastBody() : text).toMatch(evidence)

    // The first message follows dsh's instructions; only later ones start the prompt.
    for (const line of ['Hello', '/notes/x.txt is missing', '/tmp is full']) {
      expect((await chat.run(line)).text, line).toBe('Hello from the mock.')
    }
  })

  if (name in QUESTIONS) {
    test('puts a question to the user even under full access, and takes a typed answer', async () => {
      const answered = join(dsh.workspace, 'answered')
      const chat = await web.createChat({ permission: 'danger-full-access' })
      await chat.run(QUESTIONS[name](answered), {
        answer(questions) {
          expect(questions).toMatchObject([
            { options: expect.arrayContaining([expect.objectContaining({ label: 'Teal' })]) },
          ])
          writeFileSync(answered, '')
          return [{ id: questions[0].id, selected: [], custom: 'Mauve' }]
        },
      })
      await expect.poll(() => lastBody().includes('Mauve')).toBe(true)
    })
  }

  test('keeps its tools when they change, and when it idles while its process serves another conversation', async () => {
    const [chat, other] = [await web.createChat(), await web.createChat()]
    const expectNoted = async (text) =>
      expect(cardsOf(await chat.run(addNote(text)))).toMatchObject([{ output: `noted ${text.toUpperCase()}` }])
    await expectNoted('first')
    const busy = await other.send('[[slow]]')
    await busy.until(({ text }) => text)

    dsh.configure({ servers: { [name]: agent.server, spare: agent.server }, idleTimeoutMs: 200 })
    await web.untilRoute('spare')
    await expectNoted('changed')
    await sleep(1000)
    await expectNoted('idled')
    await busy.cancel()
  })

  test('does not outlive dsh', async () => {
    await (await web.createChat()).run('[[say Hello.]]')
    await web.stop()
    await expect.poll(() => dsh.processes()).toEqual([])
  })
})
