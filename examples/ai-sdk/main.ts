import { createProvider } from '@dsh-llm-acp/provider'
import { demoAgentCommand } from '@dsh-llm-acp/testkit'
import { streamText } from 'ai'
import { acpModel } from './acp-model.ts'

const [command, ...args] = process.argv.slice(2)
const provider = createProvider({ settings: { servers: { agent: command ? { command, args } : demoAgentCommand() } } })

// With no `policy` and no `approve`, the conversation is read-only and every request for more is refused.
const model = acpModel(provider, { server: 'agent', conversation: { id: 'example', cwd: process.cwd() } })

for await (const part of streamText({ model, prompt: 'What is in this folder?' }).fullStream) {
  if (part.type === 'text-delta') process.stdout.write(part.text)
  else if (part.type === 'tool-call') console.log(`\n[${part.toolName}]`, JSON.stringify(part.input))
  else if (part.type === 'error') process.exitCode = 1
}
console.log()
await provider.close()
