import { randomUUID } from 'node:crypto'
import { createInterface } from 'node:readline'
import { createProvider, type Conversation, type Message, type Turn } from '@dsh-llm-acp/provider'
import { demoAgentCommand } from '@dsh-llm-acp/testkit'

const [command, ...args] = process.argv.slice(2)
const provider = createProvider({ settings: { servers: { agent: command ? { command, args } : demoAgentCommand() } } })

const terminal = createInterface({ input: process.stdin })
const lines = terminal[Symbol.asyncIterator]()
let nextLine: Promise<IteratorResult<string>> | undefined
/** A line that a cancelled approval was waiting for goes to the next question. */
async function ask(question: string): Promise<string | undefined> {
  process.stdout.write(question)
  const { value } = await (nextLine ??= lines.next().finally(() => (nextLine = undefined)))
  return value
}

const conversation: Conversation = {
  id: randomUUID(),
  cwd: process.cwd(),
  policy: () => ({ preset: 'workspace-write' }),
  approve: async ({ summary }) => (await ask(`\nAllow ${summary}? [y/N] `)) === 'y',
}
const messages: Message[] = []
let turn: Turn | undefined
process.on('SIGINT', () => (turn ? turn.cancel() : terminal.close()))

for (let line; (line = await ask('> ')) !== undefined; turn = undefined) {
  if (!line.trim()) continue
  const request: Message = { id: randomUUID(), role: 'user', content: line }
  messages.push(request)
  let reply = ''
  for await (const event of (turn = provider.startTurn({ server: 'agent', conversation, messages }))) {
    if (event.type === 'text') {
      process.stdout.write(event.text)
      reply += event.text
    } else if (event.type === 'tool-call') {
      console.log(`\n[${event.call.title}]`)
    } else if (event.type === 'finish') {
      request.interrupted = 'failure' in event.finish
      console.log('failure' in event.finish ? `\n${event.finish.failure.message}` : '')
    }
  }
  if (reply) messages.push({ id: randomUUID(), role: 'assistant', content: reply })
}
await provider.close()
