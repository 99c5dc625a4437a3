/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1

export function startTimer(ms: number, onElapsed: () => void): NodeJS.Timeout {
  return setTimeout(onElapsed, Math.min(ms, MAX_TIMER_MS))
}

/** Settles as `work` does or, after `ms`, as `onTimeout` does. */
export async function within<T, U>(ms: number, work: Promise<T>, onTimeout: () => U): Promise<T | U> {
  const elapsed = Promise.withResolvers<void>()
  const timer = startTimer(ms, elapsed.resolve)
  try {
    return await Promise.race([work, elapsed.promise.then(onTimeout)])
  } finally {
    clearTimeout(timer)
  }
}

export function seconds(ms: number): string {
  return `${ms / 1000} s`
}

export function ignore(): undefined {
  return undefined
}
