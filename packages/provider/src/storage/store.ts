import { AcpError } from '@dsh-llm-acp/base'
import { texts } from '../texts.ts'

/** Keeps small JSON values between runs of the host. */
export interface Store {
  /** `undefined` if there is no such value, or it is damaged. Rejects if that cannot be told. */
  read(key: string): Promise<unknown>
  write(key: string, value: unknown): Promise<void>
}

export function storeFailed(server: string, cause: unknown): AcpError {
  const text = texts.storeFailed({ name: server, cause: String(cause) })
  return new AcpError('STORE_FAILED', text, { cause, undelivered: true })
}

export function createMemoryStore(): Store {
  const values = new Map<string, unknown>()
  return {
    read: async (key) => values.get(key),
    write: async (key, value) => void values.set(key, value),
  }
}
