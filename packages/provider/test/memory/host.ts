// A host to run under a heap limit. It holds three turns with the flooding agent and prints what each cost.
import { join } from 'node:path'
import { createProvider } from '../../src/index.ts'

const args = [join(import.meta.dirname, 'flooding-agent.ts'), process.argv[2]]
// With a secret that begins like the flood, masking does its most work.
const agent = { command: process.execPath, args, sandbox: 'off', env: { API_KEY: 'xx-secret-value' } }
const provider = createProvider({ settings: { servers: { agent } } })
const conversation = { id: 'one', cwd: process.cwd(), policy: () => ({ preset: 'danger-full-access' }) }
const messages = []
const turns = []
for (const id of ['before', 'flood', 'after']) {
  messages.push({ id, role: 'user', content: 'go' })
  const events = await Array.fromAsync(provider.startTurn({ server: 'agent', conversation, messages }))
  const { finish } = events.at(-1)
  turns.push({
    ending: finish.failure?.code ?? finish.kind,
    results: events.flatMap(({ type, result }) => (type === 'tool-result' ? result.text.length : [])),
    peakMiB: process.resourceUsage().maxRSS / 1024,
  })
}
const trafficSize = JSON.stringify(provider.server('agent').traffic()).length
await provider.close()
console.log(JSON.stringify({ turns, trafficSize }))
