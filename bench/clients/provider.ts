import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import {
  createFileStore,
  createProvider,
  type HeldConversation,
  type Message,
  type Provider,
  type Turn,
} from '@dsh-llm-acp/provider'
import type { Client, Connect, Launch } from './client.ts'

/** With its defaults, and saving its state to disk as the plugin does. */
export function startProvider(launch: Launch, cwd: string): Provider {
  return createProvider({ settings: { servers: { agent: launch } }, store: createFileStore(join(cwd, '.state')) })
}

export function converse(provider: Provider, cwd: string, messages: Message[] = []): Client['prompt'] {
  const conversation = { id: randomUUID(), cwd }
  return async (content, onText) => {
    messages.push({ id: randomUUID(), role: 'user', content })
    await read(provider.startTurn({ server: 'agent', conversation, messages }), onText)
    messages.push({ id: randomUUID(), role: 'assistant', content: 'Done.' })
  }
}

export function promptOf(conversation: HeldConversation): Client['prompt'] {
  return (text, onText) => read(conversation.send(text), onText)
}

async function read(turn: Turn, onText: (text: string) => void): Promise<void> {
  for await (const event of turn) {
    if (event.type === 'text') onText(event.text)
    else if (event.type === 'finish' && 'failure' in event.finish) throw new Error(event.finish.failure.message)
  }
}

export const connect: Connect = async (launch, cwd) => {
  const provider = startProvider(launch, cwd)
  return { prompt: converse(provider, cwd), close: () => provider.close() }
}
