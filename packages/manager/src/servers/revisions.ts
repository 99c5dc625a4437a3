import { createHmac } from 'node:crypto'
import { referencesIn } from '@dsh-llm-acp/provider'
import type { Ledger } from '../ledger.ts'
import type { StoredServer } from './stored-server.ts'

/** Where a value lies: in an MCP server, or else in the server's own `env`. */
type Holder = string | undefined

/**
 * A revision marks the server as a whole, and each env and header value apart. The page never has those values, so
 * only these marks can tell that two tabs replaced the same one.
 */
export class Revisions {
  readonly #ledger: Ledger

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  of(stored: StoredServer): string {
    const marks = [...holdersOf(stored)].flatMap(([holder, values]) =>
      Object.entries(values).map(([name, value]) => `${this.#hash(holder, name)}:${this.#mark(name, value)}`),
    )
    return [this.#hash(stored.keys), ...marks].join('.')
  }

  /** Whether a value is no longer the one of `revision`. Its MCP server may have been renamed since. */
  hasChanged(stored: StoredServer, revision: string, name: string, then: Holder, now: Holder): boolean {
    const place = `${this.#hash(then, name)}:`
    const seen = revision.split('.').find((mark) => mark.startsWith(place))
    const values = holdersOf(stored).get(now) ?? {}
    return seen?.slice(place.length) !== (Object.hasOwn(values, name) ? this.#mark(name, values[name]!) : undefined)
  }

  /** A key that is replaced among the credentials leaves its reference as it was. */
  #mark(name: string, value: string): string {
    const timesStored = referencesIn(value).map((credential) => this.#ledger.facts.credentials[credential])
    return this.#hash(name, value, timesStored)
  }

  #hash(...parts: unknown[]): string {
    return createHmac('sha256', this.#ledger.facts.salt).update(JSON.stringify(parts)).digest('base64url').slice(0, 11)
  }
}

function holdersOf(stored: StoredServer): Map<Holder, Record<string, string>> {
  const holders = new Map<Holder, Record<string, string>>([[undefined, stored.read('env') ?? {}]])
  for (const mcp of stored.read('mcpServers') ?? []) holders.set(mcp.name, 'url' in mcp ? mcp.headers : mcp.env)
  return holders
}
