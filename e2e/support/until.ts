import { vi } from 'vitest'

/** Waits until `check` gives something truthy, and returns that. */
export async function until<T>(what: string, check: () => T | Promise<T>, timeout = 90_000) {
  try {
    return await vi.waitUntil(check, { timeout, interval: 20 })
  } catch (cause) {
    throw new Error(`While waiting for ${what}: ${(cause as Error).message}`, { cause })
  }
}
