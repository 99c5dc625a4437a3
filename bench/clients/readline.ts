import { createInterface } from 'node:readline'
import { spawnAgent, type Connect } from './client.ts'

/** The least that a client can do: it splits lines and parses them, and checks nothing. */
export const connect: Connect = async (launch, cwd) => {
  const { stdin, stdout, close } = spawnAgent(launch, cwd)
  let onResult: (result: { sessionId?: string }) => void
  let onText: (text: string) => void
  createInterface({ input: stdout }).on('line', (line) => {
    const { params, result } = JSON.parse(line)
    if (result) onResult(result)
    else onText(params.update.content.text)
  })
  const request = (method: string, params: object): Promise<{ sessionId?: string }> =>
    new Promise((resolve) => {
      onResult = resolve
      stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`)
    })

  await request('initialize', { protocolVersion: 1 })
  const { sessionId } = await request('session/new', { cwd, mcpServers: [] })
  return {
    async prompt(text, listener) {
      onText = listener
      await request('session/prompt', { sessionId, prompt: [{ type: 'text', text }] })
    },
    close,
  }
}
