import { unlessAborted } from '@dsh-llm-acp/base'
import type { EndpointOptions, ToolResult } from './types.ts'

const STILL_RUNNING: ToolResult = {
  content: [
    {
      type: 'text',
      text: 'This call is still running. Call the same tool again now, with exactly the same arguments, to wait for its result. That does not run it a second time.',
    },
  ],
  isError: false,
}

/** Leaves time for the answer to arrive before the agent gives up. */
const SHARE_OF_LIMIT = 0.9
/** How long a model may take to ask again. */
const RETURN_WITHIN_MS = 120_000
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1

interface Running {
  key: string
  result: Promise<ToolResult>
  stop: AbortController
  expiry?: NodeJS.Timeout
}

/**
 * Lets a call outlast an agent's fixed time limit. Just before the limit the model is told to ask again, and the same
 * request then joins the call that is running. A call that nobody comes back for is aborted.
 */
export function outlastTimeLimit(
  call: EndpointOptions['call'],
  limitMs: number,
  closed: AbortSignal,
): EndpointOptions['call'] {
  const unattended = new Set<Running>()

  return async (request) => {
    const key = JSON.stringify([request.name, request.arguments])
    const running = [...unattended].find((each) => each.key === key) ?? start()
    unattended.delete(running)
    clearTimeout(running.expiry)

    const late = Promise.withResolvers<ToolResult>()
    const timer = setTimeout(
      () => late.resolve(STILL_RUNNING),
      Math.min(limitMs * SHARE_OF_LIMIT, MAX_TIMER_MS),
    ).unref()
    try {
      const result = await unlessAborted(Promise.race([running.result, late.promise]), request.signal)
      if (result === STILL_RUNNING) leave(running)
      return result
    } catch (error) {
      if (request.signal.aborted) running.stop.abort()
      throw error
    } finally {
      clearTimeout(timer)
    }

    function start(): Running {
      const stop = new AbortController()
      return { key, stop, result: call({ ...request, signal: AbortSignal.any([stop.signal, closed]) }) }
    }
  }

  function leave(running: Running): void {
    unattended.add(running)
    running.expiry = setTimeout(() => {
      unattended.delete(running)
      running.stop.abort()
    }, RETURN_WITHIN_MS).unref()
  }
}
