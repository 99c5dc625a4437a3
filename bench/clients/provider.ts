import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { createFileStore, createProvider, type Message, type Provider } from '@dsh-llm-acp/provider'
import type { Client, Connect, Launch } from './client.ts'

/** With its defaults, and saving its state to disk as the plugin does. */
export function startProvider(launch: Launch, cwd: string): Provider {
  return createProvider({ settings: { servers: { agent: launch } }, store: createFileStore(join(cwd, '.state')) })
}

export function converse(provider: Provider, cwd: string, messages: Message[] = []): Client['prompt'] {
  const conversation = { id: randomUUID(), cwd }
  return async (content, onText) => {
    messages.push({ id: randomUUID(), role: 'user', content })
    for await (const event of provider.startTurn({ server: 'agent', conversation, messages })) {
      if (event.type === 'text') onText(event.text)
      else if (event.type === 'finish' && 'failure' in event.finish) throw new Error(event.finish.failure.message)
    }
    messages.push({ id: randomUUID(), role: 'assistant', content: 'Done.' })
  }
}

export const connect: Connect = async (launch, cwd) => {
  const provider = startProvider(launch, cwd)
  return { prompt: converse(provider, cwd), close: () => provider.close() }
}
