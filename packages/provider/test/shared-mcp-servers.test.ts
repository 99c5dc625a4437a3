import { expect, test } from 'vitest'
import { Chat, setUp, until } from './chat.ts'

const TOOLS = [{ name: 'note', description: '', inputSchema: {} }]

/** Two conversations in one folder on an agent that, like OpenCode, keeps one MCP connection for both. */
function setUpShared(onPrompt) {
  const endpoints = []
  const bridge = {
    async open(options) {
      endpoints.push(options)
      const server = { name: options.name, command: 'relay', args: [], env: [] }
      return { server, token: 'secret-token', toolsChanged() {}, close() {} }
    },
  }
  const call = async () => {
    const { content } = await endpoints[0].call({ name: 'note', arguments: {}, signal: new AbortController().signal })
    return content[0].text
  }
  const { provider, spawn } = setUp({
    bridge,
    agent: { name: 'opencode', modes: ['build'], onPrompt: (turn) => onPrompt(turn, call) },
  })
  async function run(id: string): Promise<string> {
    let text = ''
    for await (const event of new Chat(provider, { id, tools: TOOLS }).start(id)) {
      if (event.type === 'text') text += event.text
      if (event.type === 'host-call') event.call.respond({ content: [{ type: 'text', text: id }], isError: false })
    }
    return text
  }
  const bothPrompted = () => until(() => expect(spawn.calls('session/prompt')).toHaveLength(2))
  return { run, bothPrompted, endpoints }
}

test('each call runs in the conversation that was asked to permit it', async () => {
  const { run, bothPrompted, endpoints } = setUpShared(async (turn, call) => {
    await bothPrompted()
    for (const toolCallId of ['1', '2', '3'].map((count) => turn.session.id + count)) {
      await turn.update({ sessionUpdate: 'tool_call', toolCallId, title: 'harness_note', status: 'pending' })
      await turn.ask({ toolCallId })
      await turn.play({ sleep: 5 })
      await turn.play({ say: await call() })
    }
  })
  expect(await Promise.all([run('a'), run('b')])).toEqual(['aaa', 'bbb'])
  expect(endpoints).toHaveLength(1)
})

test('a call that was not announced runs only if no other conversation could have made it', async () => {
  const alone = setUpShared(async (turn, call) => turn.play({ say: await call() }))
  expect(await alone.run('a')).toBe('a')

  const answers: string[] = []
  const { run, bothPrompted } = setUpShared(async (turn, call) => {
    await bothPrompted()
    answers.push(await call())
    await until(() => expect(answers).toHaveLength(2))
    await turn.play({ say: 'Done' })
  })
  await Promise.all([run('a'), run('b')])
  expect(answers).toEqual(Array(2).fill(expect.stringContaining('any of several conversations')))
})
