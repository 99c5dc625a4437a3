import assert from 'node:assert/strict'
import { test, type TestContext } from 'node:test'
import { createProvider } from '@dsh-llm-acp/provider'
import { script, scriptedSpawn } from '@dsh-llm-acp/testkit'
import { generateText, streamText, type ModelMessage } from 'ai'
import { acpModel } from './acp-model.ts'

function setUp(context: TestContext) {
  const spawn = scriptedSpawn({ images: true })
  const provider = createProvider({ spawn, settings: { servers: { agent: { command: process.execPath } } } })
  context.after(() => provider.close())
  const model = acpModel(provider, { server: 'agent', conversation: { id: 'test', cwd: process.cwd() } })
  return { model, spawn, lastPrompt: () => spawn.calls('session/prompt').at(-1).prompt }
}

const listing = script(
  { think: 'Let me look.' },
  { tool: { title: 'ls', kind: 'execute', input: { command: 'ls' }, output: 'a.txt' } },
  { say: 'One file.' },
  { usage: { used: 120, size: 1000, output: 7 } },
)

test('streams reasoning, provider-executed tool calls and text, in order', async (context) => {
  const result = streamText({ model: setUp(context).model, prompt: listing })

  assert.partialDeepStrictEqual(await result.content, [
    { type: 'reasoning', text: 'Let me look.' },
    { type: 'tool-call', toolName: 'bash', input: { command: 'ls' }, providerExecuted: true },
    { type: 'tool-result', output: 'a.txt', providerExecuted: true },
    { type: 'text', text: 'One file.' },
  ])
  assert.partialDeepStrictEqual(await result.usage, { inputTokens: 120, outputTokens: 7 })
  assert.equal(await result.finishReason, 'stop')
})

test('a second turn sends only the new message, to the same agent session', async (context) => {
  const { model, spawn, lastPrompt } = setUp(context)
  const messages: ModelMessage[] = [{ role: 'user', content: listing }]
  messages.push(...(await streamText({ model, messages }).response).messages, { role: 'user', content: 'And now?' })

  assert.equal(await streamText({ model, messages }).text, 'Hello from the scripted agent.')
  assert.deepEqual(lastPrompt(), [{ type: 'text', text: 'And now?' }])
  assert.equal(spawn.calls('session/new').length, 1)
})

test('an abort cancels the turn, and the next one works', async (context) => {
  const { model, spawn } = setUp(context)
  const controller = new AbortController()
  const messages: ModelMessage[] = [{ role: 'user', content: script({ say: 'Working' }, { hang: true }) }]
  const types = []
  for await (const { type } of streamText({ model, messages, abortSignal: controller.signal }).fullStream) {
    types.push(type)
    if (type === 'text-delta') controller.abort()
  }
  assert.equal(types.at(-1), 'abort')

  messages.push({ role: 'user', content: script({ say: 'Back' }) })
  assert.equal(await streamText({ model, messages }).text, 'Back')
  assert.equal(spawn.calls('session/cancel').length, 1)
})

test('generateText works, with images', async (context) => {
  const { model, lastPrompt } = setUp(context)
  const image = { type: 'file', mediaType: 'image/png', data: new Uint8Array([1, 2, 3]) } as const
  const { text, toolResults } = await generateText({
    model,
    messages: [{ role: 'user', content: [{ type: 'text', text: listing }, image] }],
  })

  assert.deepEqual([text, toolResults.length], ['One file.', 1])
  assert.deepEqual(lastPrompt().at(-1), { type: 'image', mimeType: 'image/png', data: 'AQID' })
})

test('a failure keeps its code, and is not retried', async (context) => {
  const { model, spawn } = setUp(context)
  await assert.rejects(generateText({ model, prompt: script({ stop: 'refusal' }) }), { code: 'REFUSAL' })
  assert.equal(spawn.calls('session/prompt').length, 1)
})
