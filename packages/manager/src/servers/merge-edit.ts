import { isDeepStrictEqual } from 'node:util'
import { AcpError, joinTexts, type Text } from '@dsh-llm-acp/base'
import type { Choice, McpServerConfig, McpServerEdit, ServerConfig, ServerEdit } from '@dsh-llm-acp/settings-ui'
import { TEXTS } from '../texts.ts'

export interface Versions {
  /** What the user's edit started from. */
  base: ServerConfig
  /** What is stored now, which may have changed elsewhere. */
  current: ServerConfig
  /** Whether a value has changed since `base`. Without the MCP server's names, it is the server's own variable. */
  hasValueChanged(name: string, mcpServerThen?: string, mcpServerNow?: string): boolean
  /** The name that an MCP server was given in the page, if it was renamed there. */
  renamed(name: string): string | undefined
  /** The user has seen the conflicts, and wants their own changes. */
  overwrite: boolean
}

/**
 * Turns an edit of `base` into one of `current`, so that what was changed elsewhere stays. Throws `CONFLICT` where both
 * changed the same thing in different ways.
 */
export function mergeEdit(edit: ServerEdit, versions: Versions): ServerEdit {
  const merge = new Merge(versions)
  const { base, current } = versions
  const { env, mcpServers, customModels, ...plain } = edit
  const merged: Record<string, unknown> = {}
  for (const [key, mine] of Object.entries(plain)) {
    const [then, now] = [Reflect.get(base, key), Reflect.get(current, key)]
    const items = [mine, then, now].every(Array.isArray) && mergeSets(then, mine as string[], now)
    // An empty list of models means all of them, so it cannot be merged item by item.
    const meansAll = key === 'models' && [mine, then, now, items].some((list) => isDeepStrictEqual(list, []))
    if (items && !meansAll) merged[key] = items
    else if (typeof mine === 'string' || Array.isArray(mine)) merged[key] = merge.value(key, then, mine, now)
    else merged[key] = Object.fromEntries(merge.entries(key, [then ?? {}, mine, now].map(Object.entries)))
  }
  if (customModels) {
    const lists = [base.customModels, customModels, current.customModels]
    const entries = lists.map((models) => models.map(({ id, name }): [string, string] => [id, name]))
    merged.customModels = merge.entries('customModels', entries).map(([id, name]): Choice => ({ id, name }))
  }
  if (env) {
    for (const name of Object.keys(env)) if (versions.hasValueChanged(name)) merge.conflict(`env.${name}`)
    merged.env = env
  }
  if (mcpServers) merged.mcpServers = merge.mcpServers(mcpServers)
  merge.finish()
  return merged
}

function mergeSets(then: readonly string[], mine: readonly string[], now: readonly string[]): string[] {
  const kept = mine.filter((item) => now.includes(item) || !then.includes(item))
  return [...new Set([...kept, ...now.filter((item) => !then.includes(item))])]
}

type Address = Pick<McpServerConfig, 'transport' | 'target'>

const addressOf = ({ transport, target }: Address): Address => ({ transport, target })

class Merge {
  readonly #versions: Versions
  readonly #conflicts = new Set<string>()
  readonly #losses: Text[] = []

  constructor(versions: Versions) {
    this.#versions = versions
  }

  conflict(field: string): void {
    this.#conflicts.add(field)
  }

  finish(): void {
    const fields = [...this.#conflicts].join(', ')
    if (this.#versions.overwrite || (!fields && this.#losses.length === 0)) return
    throw new AcpError('CONFLICT', joinTexts(fields && TEXTS.conflict({ fields }), ...this.#losses))
  }

  value<Value>(field: string, then: Value, mine: Value, now: Value): Value {
    if (isDeepStrictEqual(mine, then)) return now
    if (!isDeepStrictEqual(now, then) && !isDeepStrictEqual(now, mine))
      this.conflict(field === 'commandLine' ? 'command' : field)
    return mine
  }

  /** Takes the entries of the base, the edit and the current version. */
  entries<Value>(field: string, lists: [string, Value][][]): [string, Value][] {
    const [then, mine, now] = lists.map((entries) => new Map(entries))
    return [...new Set([...mine!.keys(), ...now!.keys()])].flatMap((key): [string, Value][] => {
      const value = this.value(`${field}.${key}`, then!.get(key), mine!.get(key), now!.get(key))
      return value === undefined ? [] : [[key, value]]
    })
  }

  mcpServers(rows: readonly McpServerEdit[]): McpServerEdit[] {
    const { base, current } = this.#versions
    const merged = new Map<McpServerConfig, McpServerEdit>(
      current.mcpServers.map((now) => [now, { ...now, storedName: now.name, secrets: {} }]),
    )
    const added = rows.filter(({ storedName }) => !base.mcpServers.some(({ name }) => name === storedName))
    for (const then of base.mcpServers) {
      const mine = rows.find(({ storedName }) => storedName === then.name)
      const now = this.#counterpart(then)
      if (isDeepStrictEqual(mine, { ...then, storedName: then.name, secrets: {} })) continue
      if (now && mine) {
        merged.set(now, this.#mcpServer(then, mine, now))
      } else if (now) {
        if (!isDeepStrictEqual(then, now) || this.#hasNewValues(then, now)) this.conflict(`mcpServers.${now.name}`)
        merged.delete(now)
      } else if (mine) {
        this.#losses.push(TEXTS.mcpServerGone({ name: then.name }))
        added.push(mine)
      }
    }
    return [...merged.values(), ...added.map((row) => ({ ...row, storedName: undefined }))]
  }

  #mcpServer(then: McpServerConfig, mine: McpServerEdit, now: McpServerConfig): McpServerEdit {
    const field = `mcpServers.${now.name}`
    const names = Object.keys(mine.secrets)
    let address = this.value(`${field}.${now.transport}`, addressOf(then), addressOf(mine), addressOf(now))
    // Headers mean nothing to a command, nor variables to a URL.
    if (address.transport !== mine.transport && names.length > 0) {
      this.conflict(field)
      address = addressOf(mine)
    }
    if (address.transport !== now.transport && this.#hasNewValues(then, now)) this.conflict(field)
    for (const name of names) {
      if (this.#versions.hasValueChanged(name, then.name, now.name)) this.conflict(`${field}.${name}`)
    }
    const name = this.value(`${field}.name`, then.name, mine.name, now.name)
    return { ...address, name, storedName: now.name, secrets: mine.secrets }
  }

  #hasNewValues(then: McpServerConfig, now: McpServerConfig): boolean {
    return now.secrets.some((name) => this.#versions.hasValueChanged(name, then.name, now.name))
  }

  /** The same MCP server as it is stored now. One that was renamed in the file is known by its address. */
  #counterpart(then: McpServerConfig): McpServerConfig | undefined {
    const { base, current, renamed } = this.#versions
    const newcomers = current.mcpServers.filter((now) => base.mcpServers.every(({ name }) => name !== now.name))
    const atSameAddress = (servers: readonly McpServerConfig[]): McpServerConfig[] =>
      servers.filter((other) => isDeepStrictEqual(addressOf(other), addressOf(then)))
    const moved = atSameAddress(newcomers)
    return (
      newcomers.find(({ name }) => name === renamed(then.name)) ??
      current.mcpServers.find(({ name }) => name === then.name) ??
      (moved.length === 1 && atSameAddress(base.mcpServers).length === 1 ? moved[0] : undefined)
    )
  }
}
