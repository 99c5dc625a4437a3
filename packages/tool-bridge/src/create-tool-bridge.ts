import { hash, randomBytes, timingSafeEqual } from 'node:crypto'
import { AcpError, checkArguments, type ArgumentRules } from '@dsh-llm-acp/base'
import { Clients } from './clients.ts'
import { describeServer } from './describe-server.ts'
import { listen } from './listen.ts'
import type { Listener } from './listen.ts'
import { texts } from './texts.ts'
import type { Endpoint, EndpointOptions, ToolBridge } from './types.ts'

const OPTIONS: ArgumentRules = {
  name: 'text',
  transport: ['http', 'stdio'],
  'timeLimitMs?': 'amount',
  tools: 'function',
  call: 'function',
}

/** Creates a bridge. It listens only while an endpoint is open, and never keeps the process alive. */
export function createToolBridge(): ToolBridge {
  const digests = new Map<Clients, Buffer>()
  let listener: Promise<Listener> | undefined
  let closing: Promise<unknown> = Promise.resolve()

  function authorize(token: string): Clients | undefined {
    const offered = digest(token)
    return [...digests].find(([, expected]) => timingSafeEqual(expected, offered))?.[0]
  }

  function release(clients: Clients): void {
    if (!digests.delete(clients)) return
    const unused = digests.size === 0 ? listener : undefined
    if (unused) listener = undefined
    closing = Promise.allSettled([closing, clients.close()])
      .then(async () => (await unused)?.close())
      // A listener that never started has been reported by `open`.
      .catch(() => {})
  }

  async function open(options: EndpointOptions): Promise<Endpoint> {
    checkArguments('open', options, OPTIONS)
    const token = randomBytes(32).toString('hex')
    const clients = new Clients(options)
    digests.set(clients, digest(token))
    const { url } = await (listener ??= listen(authorize)).catch((cause: Error) => {
      release(clients)
      throw new AcpError('BRIDGE_LISTEN_FAILED', texts.cannotListen({ cause: cause.message }), { cause })
    })
    return {
      server: describeServer(options, url, token),
      token,
      toolsChanged: () => clients.toolsChanged(),
      close: () => release(clients),
    }
  }

  async function close(): Promise<void> {
    for (const clients of digests.keys()) release(clients)
    await closing
  }

  return { open, close }
}

/** Gives tokens of any length the equal length that `timingSafeEqual` needs. */
function digest(token: string): Buffer {
  return hash('sha256', token, 'buffer')
}
