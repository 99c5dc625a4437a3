import { Readable, Writable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { client, ndJsonStream } from '@agentclientprotocol/sdk'
import { spawnAgent, type Connect } from './client.ts'

/** The official SDK, as its own examples use it. */
export const connect: Connect = async (launch, cwd) => {
  const { stdin, stdout, close } = spawnAgent(launch, cwd)
  let onText: ((text: string) => void) | undefined
  const { agent } = client({ name: 'bench' })
    .onNotification('session/update', ({ params: { update } }) => {
      if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text')
        onText?.(update.content.text)
    })
    .connect(ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout) as ReadableStream<Uint8Array>))

  await agent.request('initialize', { protocolVersion: 1 })
  const { sessionId } = await agent.request('session/new', { cwd, mcpServers: [] })
  return {
    async prompt(text, listener) {
      onText = listener
      await agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] })
      // The response can overtake the last notifications.
      await setImmediate()
    },
    close,
  }
}
