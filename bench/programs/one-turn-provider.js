// Argument: a server, as JSON. Plain JavaScript, so that the time of this process holds no type stripping.
import { createFileStore, createProvider } from '@dsh-llm-acp/provider'

const settings = { servers: { agent: JSON.parse(process.argv[2]) } }
const provider = createProvider({ settings, store: createFileStore('.state') })
const conversation = { id: 'bench', cwd: process.cwd() }
const messages = [{ id: 'first', role: 'user', content: '[[chunks 3]]' }]
for await (const event of provider.startTurn({ server: 'agent', conversation, messages })) {
  if (event.type === 'text') process.stdout.write(event.text)
}
await provider.close()
