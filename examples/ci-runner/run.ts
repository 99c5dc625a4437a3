import { createFileStore, createProvider } from '@dsh-llm-acp/provider'

const [agent, prompt] = process.argv.slice(2)
const provider = createProvider({ settings: { servers: { agent } }, store: createFileStore('.acp-state') })
const conversation = provider.conversation({
  server: 'agent',
  id: 'ci',
  cwd: process.cwd(),
  preset: 'workspace-write',
  approve: ({ command }) => command === 'npm test',
})
const turn = conversation.send(prompt, { signal: AbortSignal.timeout(600_000) })
for await (const event of turn.events) console.log(JSON.stringify(event))
process.exitCode = (await turn.result).finish.kind === 'stop' ? 0 : 1
await provider.close()
