import { AcpError } from './acp-error.ts'
import { defineTexts } from './text.ts'

const TEXTS = defineTexts({
  waitCancelled: { en: 'The wait for the agent was cancelled.', zh: '已取消对智能体的等待。' },
})

/** Ends the wait for `work` when the signal aborts. The work itself goes on, and its failure is then ignored. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(abortError())
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

export function abortError(): AcpError {
  return new AcpError('ABORTED', TEXTS.waitCancelled(), { undelivered: true })
}
