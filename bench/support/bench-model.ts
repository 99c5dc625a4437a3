import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const PACE_MS = 5

/**
 * A model for dsh's own provider that says and calls what `programs/agent.ts` does for the same `[[verb count]]`.
 * Unlike the testkit's, it neither parses nor keeps the requests, of which a long turn makes thousands.
 * `onPrompt` is called when a turn reaches it, or when the agent calls `promptedUrl` to say the same.
 */
export async function startBenchModel(onPrompt = (): void => {}) {
  const server = createServer(async (request, response) => {
    const body = await text(request)
    const isAgent = request.url === '/prompted'
    if (isAgent || body.includes('"tools":')) onPrompt()
    return isAgent ? response.end() : answer(body, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    env: { DEEPSEEK_BASE_URL: url, DEEPSEEK_API_KEY: 'dummy-key' },
    promptedUrl: `${url}/prompted`,
    close: () => server.close().closeAllConnections(),
  }
}

async function answer(body: string, response: ServerResponse): Promise<void> {
  const send = (data: object): void => void response.write(`data: ${JSON.stringify({ id: 'bench', ...data })}\n\n`)
  const emit = (delta: object, finish_reason?: string): void => send({ choices: [{ index: 0, delta, finish_reason }] })
  // A request without tools asks for a title.
  const [, verb, size] = (body.includes('"tools":') && /\[\[(\w+) (\d+)\]\]/.exec(body)) || ['', 'chunks', '1']
  const callsMade = body.split('"role":"tool"').length - 1
  const isCalling = verb === 'tools' && callsMade < Number(size)

  response.writeHead(200, { 'content-type': 'text/event-stream' })
  if (verb === 'tools' && callsMade > 0) emit({ content: `${callsMade - 1} ` })
  for (let index = 0; verb !== 'tools' && index < Number(size); index++) {
    emit({ content: `${index} ` })
    if (verb === 'paced') await sleep(PACE_MS)
  }
  if (isCalling) {
    const call = { name: 'read', arguments: JSON.stringify({ file_path: `${callsMade}.txt` }) }
    emit({ tool_calls: [{ index: 0, id: `call_${callsMade}`, type: 'function', function: call }] })
  }
  emit({}, isCalling ? 'tool_calls' : 'stop')
  send({ choices: [], usage: { prompt_tokens: 1000, completion_tokens: 50, total_tokens: 1050 } })
  response.end('data: [DONE]\n\n')
}
