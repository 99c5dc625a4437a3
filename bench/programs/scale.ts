// Arguments: `cpu` or `memory`, a kind of work, a size. Prints what it costs the provider.
import type { Message } from '@dsh-llm-acp/provider'
import { converse, startProvider } from '../clients/provider.ts'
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
}

await readAnswer(converse(provider, cwd), 'chunks', 1)
const measure = figure === 'cpu' ? measureCpu : measureMemory
console.log(JSON.stringify(await measure(WORK[kind!]!)))
await provider.close()
