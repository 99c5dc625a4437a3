import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { request } from 'node:http'
import { promisify } from 'node:util'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { connect, toMap } from '../test/connect.ts'
import { createToolBridge } from './index.ts'

const tool = (name) => ({ name, description: `The ${name} tool`, inputSchema: { properties: {} } })
const said = (text, isError = false) => ({ content: [{ type: 'text', text }], isError })
const eventually = (check) => vi.waitFor(check, 20_000)

function newBridge() {
  const bridge = createToolBridge()
  onTestFinished(() => bridge.close())
  return bridge
}

/** An endpoint whose calls stay open until the test settles them. */
async function open(transport, bridge = newBridge()) {
  const calls = []
  const tools = [tool('echo')]
  const call = (asked) => new Promise((resolve, reject) => calls.push({ ...asked, resolve, reject }))
  const endpoint = await bridge.open({ name: 'host', transport, tools: () => tools, call })
  const nextCall = async () => {
    await eventually(() => expect(calls).not.toEqual([]))
    return calls.shift()
  }
  return { ...endpoint, tools, calls, nextCall }
}

describe.each(['http', 'stdio'])('over %s', (transport) => {
  test('lists tools, and carries arguments, text and images', async () => {
    const endpoint = await open(transport)
    const client = await connect(endpoint.server)
    expect((await client.listTools()).tools).toEqual([
      { ...tool('echo'), inputSchema: { type: 'object', properties: {} } },
    ])

    const text = '好'.repeat(2_000_000)
    const answer = client.callTool({ name: 'echo', arguments: { text } })
    const call = await endpoint.nextCall()
    expect(call.arguments.text === text).toBe(true)
    const result = {
      content: [
        { type: 'text', text: 'é' },
        { type: 'image', mimeType: 'image/png', data: 'AAAA' },
      ],
      isError: false,
    }
    call.resolve(result)
    expect(await answer).toEqual(result)
  })

  test('keeps the token out of the URL and the arguments', async () => {
    const { server, token } = await open(transport)
    expect(JSON.stringify(server)).toContain(token)
    expect(JSON.stringify({ ...server, env: [], headers: [] })).not.toContain(token)
  })

  test('turns a rejection into an error result, and refuses an unlisted tool', async () => {
    const endpoint = await open(transport)
    const client = await connect(endpoint.server)
    const answer = client.callTool({ name: 'echo' })
    const call = await endpoint.nextCall()
    call.reject(new Error('no turn is open'))
    expect(await answer).toEqual(said('no turn is open', true))
    await expect(client.callTool({ name: 'bash' })).rejects.toMatchObject({ code: -32602 })
    expect(endpoint.calls).toEqual([])
  })

  test('announces a changed list', async () => {
    const endpoint = await open(transport)
    const client = await connect(endpoint.server)
    const onChange = vi.fn()
    client.setNotificationHandler('notifications/tools/list_changed', onChange)
    endpoint.tools.push(tool('new'))
    // Over HTTP, the client opens its notification stream a moment after connecting.
    await eventually(() => {
      endpoint.toolsChanged()
      expect(onChange).toHaveBeenCalled()
    })
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['echo', 'new'])
  })

  test.each(['cancels', 'disconnects'])('aborts the call when the client %s', async (how) => {
    const endpoint = await open(transport)
    const client = await connect(endpoint.server)
    const cancel = new AbortController()
    const answer = client.callTool({ name: 'echo' }, { signal: cancel.signal }).catch(() => 'failed')
    const { signal } = await endpoint.nextCall()
    expect(signal.aborted).toBe(false)
    if (how === 'cancels') cancel.abort()
    else await client.close()
    await eventually(() => expect(signal.aborted).toBe(true))
    expect(await answer).toBe('failed')
  })

  test('aborts and answers a running call when the endpoint closes', async () => {
    const endpoint = await open(transport)
    const answer = (await connect(endpoint.server)).callTool({ name: 'echo' })
    const { signal } = await endpoint.nextCall()
    endpoint.close()
    expect(signal.aborted).toBe(true)
    expect(await answer).toEqual(said('The call was cancelled.', true))
  })

  test('reports progress for as long as a call runs', async () => {
    const endpoint = await open(transport)
    const client = await connect(endpoint.server)
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
    const seen = []
    const answer = client.callTool({ name: 'echo' }, { onprogress: ({ progress }) => seen.push(progress) })
    const call = await endpoint.nextCall()
    vi.advanceTimersByTime(60_000)
    await eventually(() => expect(seen.slice(0, 6)).toEqual([1, 2, 3, 4, 5, 6]))
    call.resolve(said('approved'))
    expect(await answer).toEqual(said('approved'))
  })
})

test('a call that outlasts the agent’s time limit is waited for in parts', async () => {
  const finish = Promise.withResolvers()
  const call = vi.fn(() => finish.promise)
  const options = { name: 'host', transport: 'http', timeLimitMs: 20, tools: () => [tool('echo')], call }
  const client = await connect((await newBridge().open(options)).server)
  expect((await client.callTool({ name: 'echo' })).content[0].text).toContain('still running')
  finish.resolve(said('built'))
  expect(await client.callTool({ name: 'echo' })).toEqual(said('built'))
  expect(call).toHaveBeenCalledOnce()
  expect(call.mock.calls[0][0].signal.aborted).toBe(false)
})

const INITIALIZE = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
})

async function post({ server }, headers = {}, body = INITIALIZE) {
  const all = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    ...toMap(server.headers),
    ...headers,
  }
  const sent = request(server.url, {
    method: 'POST',
    agent: false,
    headers: Object.fromEntries(Object.entries(all).filter(([, value]) => value)),
  })
  const [response] = await once(sent.end(body), 'response')
  sent.on('error', () => {})
  return response.resume()
}

describe('the listener', () => {
  test.each([
    [200, {}],
    [403, { Authorization: '' }],
    [403, { Authorization: 'Bearer wrong' }],
    [403, { Origin: 'https://example.com' }],
    [403, { Origin: 'http://127.0.0.1:1' }],
    [403, { Origin: 'null' }],
    [403, { Host: 'example.com' }],
    [403, { Connection: 'Upgrade', Upgrade: 'mcp', Authorization: '' }],
    [403, { Connection: 'Upgrade', Upgrade: 'mcp', Origin: 'https://example.com' }],
    [413, { 'content-length': String(17 * 2 ** 20) }],
  ])('answers %i to %j', async (status, headers) => {
    expect((await post(await open('http'), headers)).statusCode).toBe(status)
  })

  test('answers 400 to a body that is not JSON', async () => {
    expect((await post(await open('http'), {}, '{')).statusCode).toBe(400)
  })

  test("keeps one endpoint's token away from another's session and tools", async () => {
    const bridge = newBridge()
    const [first, second] = await Promise.all([open('http', bridge), open('http', bridge)])
    second.tools.splice(0, 1, tool('other'))
    const session = { 'mcp-session-id': (await post(first)).headers['mcp-session-id'] }
    const ping = JSON.stringify({ jsonrpc: '2.0', id: 2, method: 'ping' })
    expect((await post(first, session, ping)).statusCode).toBe(200)
    expect((await post(second, session, ping)).statusCode).toBe(404)
    await expect((await connect(second.server)).callTool({ name: 'echo' })).rejects.toThrow('Unknown tool')
  })

  test('drops the oldest of too many clients', async () => {
    const endpoint = await open('http')
    const sessions = []
    while (sessions.length < 33) sessions.push((await post(endpoint)).headers['mcp-session-id'])
    const ping = (id) => post(endpoint, { 'mcp-session-id': id }, '{"jsonrpc":"2.0","id":2,"method":"ping"}')
    expect((await ping(sessions[0])).statusCode).toBe(404)
    expect((await ping(sessions[1])).statusCode).toBe(200)
  })

  test('is shared, stops with the last endpoint, and starts again', async () => {
    const bridge = newBridge()
    const [first, second] = await Promise.all([open('http', bridge), open('http', bridge)])
    expect(second.server.url).toBe(first.server.url)
    first.close()
    expect((await post(first)).statusCode).toBe(403)
    expect((await post(second)).statusCode).toBe(200)
    second.close()
    await eventually(() => expect(post(second)).rejects.toMatchObject({ code: 'ECONNREFUSED' }))
    expect((await post(await open('http', bridge))).statusCode).toBe(200)
  })

  test('does not keep the process alive, even with a stream open', async () => {
    const program = `
      import { spawn } from 'node:child_process'
      import { createToolBridge } from ${JSON.stringify(new URL('index.ts', import.meta.url))}
      const { server } = await createToolBridge().open({ name: 'host', transport: 'stdio', tools: () => [], call() {} })
      const relay = spawn(server.command, server.args, { env: Object.fromEntries(server.env.map((e) => [e.name, e.value])) })
      relay.stdin.write(${JSON.stringify(`${INITIALIZE}\n`)})
      relay.stdout.once('data', () => {
        console.log(relay.pid)
        for (const handle of [relay, ...relay.stdio]) handle.unref()
      })`
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', program])
    expect(stdout).toMatch(/^\d+\n$/)
  })
})

describe('the relay', () => {
  async function start(endpoint, env = {}) {
    const { command, args } = endpoint.server
    const relay = spawn(command, args, { env: { ...toMap(endpoint.server.env), ...env } })
    onTestFinished(() => void relay.kill())
    relay.stdin.on('error', () => {}).write(`${INITIALIZE}\n`)
    const exit = once(relay, 'exit')
    const [output] = await Promise.race([once(relay.stdout, 'data'), once(relay.stderr, 'data')])
    return { relay, exit, output: String(output) }
  }

  test('exits when its stdin ends', async () => {
    const { relay, exit } = await start(await open('stdio'))
    relay.stdin.end()
    expect(await exit).toEqual([0, null])
  })

  test('exits when the endpoint closes', async () => {
    const bridge = newBridge()
    const [endpoint] = await Promise.all([open('stdio', bridge), open('stdio', bridge)])
    const { exit } = await start(endpoint)
    endpoint.close()
    expect(await exit).toEqual([0, null])
  })

  test('is cut off by an endless line', async () => {
    const { relay, exit } = await start(await open('stdio'))
    relay.stdin.write('x'.repeat(17 * 2 ** 20))
    expect((await exit)[1]).toBe(null)
  })

  test('says why a wrong token fails', async () => {
    const { exit, output } = await start(await open('stdio'), { MCP_RELAY_TOKEN: 'wrong' })
    expect(output).toBe('Cannot reach the tool bridge: Forbidden\n')
    expect(await exit).toEqual([1, null])
  })
})
