// An ACP agent that does no work of its own, so that the client is the slower side. A prompt is `[[verb count]]`.
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'

const BURST = 500
const PACE_MS = 5
const STAMP_GAP_MS = 1
const SESSIONS_A_PAGE = 100
const MODELS = Number(process.env.BENCH_MODELS ?? 0)
const SESSIONS = Number(process.env.BENCH_SESSIONS ?? 0)

const frame = (message: object): string => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}

async function play(sessionId: string, prompt: string): Promise<void> {
  const update = (update: object): string => frame({ method: 'session/update', params: { sessionId, update } })
  const chunk = (text: string): string =>
    update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } })
  const [, verb, size] = [...prompt.matchAll(/\[\[(\w+) (\d+)\]\]/g)].at(-1) ?? []
  const count = Number(size)
  if (process.env.BENCH_PROMPTED_URL) await fetch(process.env.BENCH_PROMPTED_URL)

  for (let index = 0; index < count;) {
    if (verb === 'chunks') {
      await write(chunk(`${index++} `))
    } else if (verb === 'paced') {
      await write(chunk(`${index++} `))
      await sleep(PACE_MS)
    } else if (verb === 'bursts') {
      await write(Array.from({ length: Math.min(BURST, count - index) }, () => chunk(`${index++} `)).join(''))
    } else if (verb === 'stamps') {
      await sleep(STAMP_GAP_MS)
      await write(chunk(`${process.hrtime.bigint()} `))
      index++
    } else if (verb === 'tools') {
      const call = { toolCallId: `${count}-${index}`, title: 'Read', kind: 'read' }
      const content = [{ type: 'content', content: { type: 'text', text: 'a line\n'.repeat(20) } }]
      await write(
        update({
          sessionUpdate: 'tool_call',
          ...call,
          status: 'in_progress',
          rawInput: { file_path: `${index}.txt` },
        }) +
          update({ sessionUpdate: 'tool_call_update', toolCallId: call.toolCallId, status: 'completed', content }) +
          chunk(`${index++} `),
      )
    } else if (verb === 'diff') {
      const lines = Array.from({ length: count }, () => `${index++} `)
      const newText = lines.map((line, at) => (at % 50 ? line : 'changed')).join('\n')
      const content = [{ type: 'diff', path: 'big.txt', oldText: lines.join('\n'), newText }]
      const call = { toolCallId: `diff-${count}`, title: 'Edit', kind: 'edit', status: 'completed', content }
      await write(update({ sessionUpdate: 'tool_call', ...call }) + chunk(lines.join('')))
    } else {
      throw new Error(`Unknown verb: ${verb}`)
    }
  }
}

function modelChoice(): object {
  const options = Array.from({ length: MODELS }, (_, index) => ({ value: `model-${index}`, name: `Model ${index}` }))
  return { id: 'model', name: 'Model', category: 'model', type: 'select', currentValue: 'model-0', options }
}

function pageOfSessions(cwd: string, from: number): object {
  const to = Math.min(from + SESSIONS_A_PAGE, SESSIONS)
  const session = (index: number): object => ({ sessionId: `old-${index}`, cwd, title: `Earlier work ${index}` })
  const sessions = Array.from({ length: to - from }, (_, index) => session(from + index))
  return { sessions, nextCursor: to < SESSIONS ? `${to}` : undefined }
}

let sessions = 0
process.stdout.setMaxListeners(0)
createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line)
  let result = {}
  if (method === 'initialize') result = { protocolVersion: 1, agentCapabilities: { sessionCapabilities: { list: {} } } }
  else if (method === 'session/new')
    result = { sessionId: `session-${++sessions}`, configOptions: MODELS ? [modelChoice()] : undefined }
  else if (method === 'session/list') result = pageOfSessions(params.cwd, Number(params.cursor ?? 0))
  else if (method === 'session/prompt') {
    await play(params.sessionId, JSON.stringify(params.prompt))
    result = { stopReason: 'end_turn' }
  }
  if (id !== undefined) await write(frame({ id, result }))
})
