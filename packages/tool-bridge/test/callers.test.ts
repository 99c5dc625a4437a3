import { expect, onTestFinished, test } from 'vitest'
import { createToolBridge } from '../src/index.ts'
import { connect } from './connect.ts'

const ECHO = { name: 'echo', description: 'Echoes', inputSchema: {} }
const SAID = { content: [{ type: 'text', text: 'said' }], isError: false }

function open(options) {
  const bridge = createToolBridge()
  onTestFinished(() => bridge.close())
  return bridge.open({ name: 'host', transport: 'http', tools: () => [ECHO], call: async () => SAID, ...options })
}

const clientOf = async (options) => connect((await open(options)).server)

test.each([
  ['name', undefined],
  ['transport', 'sse'],
  ['tools', [ECHO]],
  ['call', undefined],
  ['timeLimitMs', '60s'],
])('an endpoint with a wrong %s is refused', async (field, value) => {
  await expect(open({ [field]: value })).rejects.toMatchObject({
    code: 'BAD_CALL',
    message: expect.stringContaining(`\`${field}\``),
  })
})

test('the tools may come as a promise', async () => {
  const client = await clientOf({ tools: async () => [ECHO] })
  expect((await client.listTools()).tools).toMatchObject([{ name: 'echo' }])
  expect(await client.callTool({ name: 'echo' })).toEqual(SAID)
})

test.each([
  ['tools(): `result` must be an array', { echo: ECHO }],
  ['tools()[1]: `name`', [ECHO, { function: ECHO }]],
  ['tools()[0]: `inputSchema` must be a JSON Schema', [{ ...ECHO, inputSchema: new Map() }]],
])('a wrong list of tools fails with %s', async (cause, tools) => {
  const client = await clientOf({ tools: () => tools })
  await expect(client.listTools()).rejects.toMatchObject({ code: -32603, message: expect.stringContaining(cause) })
})

test.each([
  [undefined],
  ['said'],
  [{ content: 'said' }],
  [{ content: [{ type: 'text', text: 7 }] }],
  [{ content: [{ type: 'image', mimeType: 'image/png', data: Buffer.from('pixels') }] }],
])('the result %j becomes an error result that says what is wrong', async (result) => {
  const client = await clientOf({ call: async () => result })
  expect(await client.callTool({ name: 'echo' })).toEqual({
    content: [{ type: 'text', text: expect.stringContaining('call(): `result.content` must be an array') }],
    isError: true,
  })
})

test('a time limit of Infinity never ends a call', async () => {
  // A timer that overflows has the shortest delay, so it fires before this one.
  const call = () => new Promise((resolve) => setTimeout(resolve, 20, SAID))
  const client = await clientOf({ call, timeLimitMs: Infinity })
  expect(await client.callTool({ name: 'echo' })).toEqual(SAID)
})
