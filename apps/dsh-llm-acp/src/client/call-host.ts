import { AcpError, messageOf } from '@dsh-llm-acp/base'
import type { ClientContext } from './client-context.ts'
import { HOST_METHODS, CHANNEL } from './protocol.ts'
import { texts } from './texts.ts'

export type CallHost = (method: string, params: object, signal?: AbortSignal) => Promise<unknown>

/**
 * Newer releases reach the plugin by a route under /api, and older ones by a channel of its own. A ping finds out
 * which, so that no real call is ever sent twice.
 */
export function callHost({ connection }: ClientContext): CallHost {
  const send = async (...call: Parameters<typeof connection.rpc.call>): Promise<unknown> => {
    const result = await connection.rpc.call(...call)
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }
  const routes: CallHost[] = [
    (method, params, signal) => send('/api', CHANNEL.slice(1), { method, params }, signal),
    (method, params, signal) => send(CHANNEL, method, params, signal),
  ]

  async function findRoute(): Promise<CallHost> {
    const causes = new Set<string>()
    for (const route of routes) {
      try {
        await route(HOST_METHODS.ping, {})
        return route
      } catch (error) {
        causes.add(messageOf(error))
      }
    }
    throw new Error([...causes].join('; '))
  }

  let found: Promise<CallHost> | undefined
  return async (method, params, signal) => {
    try {
      const route = await (found ??= findRoute())
      return await route(method, params, signal)
    } catch (cause) {
      // dsh may come back as another release.
      if (!signal?.aborted) found = undefined
      throw new AcpError('FETCH_FAILED', texts.noAnswer({ cause: messageOf(cause) }), { cause })
    }
  }
}
