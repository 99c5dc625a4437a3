// Arguments: `cpu` or `memory`, a kind of work, a size. Prints what it costs the provider.
import assert from 'node:assert/strict'
import type { Message, Server } from '@dsh-llm-acp/provider'
import { converse, promptOf, startProvider } from '../clients/provider.ts'
import { BENCH_AGENT, readAnswer } from '../support/bench-agent.ts'
import { measureCpu, measureMemory } from '../support/measure.ts'

const [figure, kind, size] = process.argv.slice(2)
const count = Number(size)
const cwd = process.cwd()
const provider = startProvider(BENCH_AGENT, cwd)

const history = Array.from({ length: kind === 'history' ? count : 0 }, (_, index): Message => ({
  id: `message-${index}`,
  role: index % 2 ? 'assistant' : 'user',
  content: `Message ${index}. `.repeat(30),
}))

/** A second server, whose agent has `count` of something. */
function serverWith(variable: string): Server {
  const big = { ...BENCH_AGENT, env: { ...BENCH_AGENT.env, [variable]: `${count}` } }
  provider.configure({ servers: { agent: BENCH_AGENT, big } })
  return provider.server('big')!
}

const WORK: Record<string, () => Promise<unknown>> = {
  chunks: () => readAnswer(converse(provider, cwd), 'bursts', count),
  tools: () => readAnswer(converse(provider, cwd), 'tools', count),
  // The first turn sends the whole history, and the others only look for what is new in it.
  async history() {
    const prompt = converse(provider, cwd, history)
    for (let turn = 0; turn < 5; turn++) await readAnswer(prompt, 'chunks', 10)
  },
  conversations: () =>
    Promise.all(Array.from({ length: count }, () => readAnswer(converse(provider, cwd), 'bursts', 100))),
  diff: () =>
    readAnswer(promptOf(provider.conversation({ server: 'agent', cwd, preset: 'danger-full-access' })), 'diff', count),
  async servers() {
    const entries = Array.from({ length: count }, (_, index) => [`agent-${index}`, BENCH_AGENT])
    provider.configure({ servers: Object.fromEntries(entries) })
    assert.equal(provider.servers().map(({ status }) => status).length, count)
  },
  async models() {
    const server = serverWith('BENCH_MODELS')
    await server.discover()
    const models = await server.listModels()
    for (const { id } of models) await server.describeModel(id)
    assert.equal(models.length, count)
  },
  async sessions() {
    const server = serverWith('BENCH_SESSIONS')
    const listed = []
    let cursor: string | undefined
    do {
      const page = await server.listSessions({ cwd, cursor })
      listed.push(...page.sessions)
      cursor = page.nextCursor
    } while (cursor)
    assert.equal(listed.length, count)
  },
}

await readAnswer(converse(provider, cwd), 'chunks', 1)
const measure = figure === 'cpu' ? measureCpu : measureMemory
console.log(JSON.stringify(await measure(WORK[kind!]!)))
await provider.close()
