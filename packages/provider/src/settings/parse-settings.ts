import type { Text } from '@dsh-llm-acp/base'
import { DEFAULT_TIMEOUTS } from '@dsh-llm-acp/connection'
import * as z from 'zod/mini'
import { explainUnknownKey } from './explain-unknown-key.ts'
import { PLUGIN_KEYS, SERVER_KEYS } from './keys.ts'
import { env } from './pairs.ts'
import { parseServer } from './parse-server.ts'
import { describeIssues, sentence } from './section.ts'
import type { Options, Settings } from './settings.ts'
import { expandHome } from './split-command-line.ts'
import { FAULTS, TEXTS } from './texts.ts'
import { count, flag, httpUrl, isBlank, isMap, milliseconds, name } from './values.ts'

const OPTIONS: { [Key in keyof Options]: [schema: z.ZodMiniType<Options[Key]>, fallback: Options[Key]] } = {
  cwd: [z.pipe(name, z.transform(expandHome)), undefined],
  emitReasoning: [flag, true],
  emitToolCalls: [flag, true],
  emitProgress: [flag, false],
  includeHarnessPrompt: [flag, true],
  defaultModelId: [name, 'default'],
  defaultModelName: [name, undefined],
  initTimeoutMs: [milliseconds(1), DEFAULT_TIMEOUTS.initTimeoutMs],
  sessionTimeoutMs: [milliseconds(1), DEFAULT_TIMEOUTS.sessionTimeoutMs],
  authTimeoutMs: [milliseconds(1), DEFAULT_TIMEOUTS.authTimeoutMs],
  interactiveAuthTimeoutMs: [milliseconds(1), DEFAULT_TIMEOUTS.interactiveAuthTimeoutMs],
  disposeEofGraceMs: [milliseconds(0), DEFAULT_TIMEOUTS.disposeEofGraceMs],
  disposeGraceMs: [milliseconds(0), DEFAULT_TIMEOUTS.disposeGraceMs],
  idleTimeoutMs: [milliseconds(1), 600_000],
  maxIdleSessions: [count, 4],
  registryUrl: [httpUrl, undefined],
}

/**
 * Reads settings as people type them, and never throws: a fault in a server makes that server
 * invalid, and any other is listed in `problems`. Later layers win per key and per whole server,
 * except that the shared `env` merges.
 */
export function parseSettings(...layers: unknown[]): Settings {
  const problems: Text[] = []
  const sections = layers.filter((layer) => !isBlank(layer)).flatMap((layer) => checkLayer(layer, problems))

  const valuesOf = <Value>(key: string, schema: z.ZodMiniType<Value>): Value[] =>
    sections.flatMap((section) => {
      if (isBlank(section[key])) return []
      const result = schema.safeParse(section[key])
      if (result.success) return [result.data]
      problems.push(...describeIssues(result.error, key))
      return []
    })

  const options = Object.fromEntries(
    Object.entries(OPTIONS).map(([key, [schema, fallback]]) => [
      key,
      valuesOf<unknown>(key, schema).at(-1) ?? fallback,
    ]),
  ) as Options
  const shared = { cwd: options.cwd, env: Object.assign({}, ...valuesOf('env', env)) }

  const routes = new Map<string, string>()
  const servers = [...collectServers(sections, problems)].flatMap(([id, input]) => {
    const route = routeOf(id)
    const owner = routes.get(route)
    if (owner !== undefined) {
      problems.push(sentence(`servers.${id}`, FAULTS.routeTaken({ owner, route })))
      return []
    }
    routes.set(route, id)
    return [parseServer(id, input, shared)]
  })
  const unique = new Map(problems.map((text) => [text.en, text]))
  return { ...options, servers, problems: [...unique.keys()], problemTexts: [...unique.values()] }
}

function checkLayer(layer: unknown, problems: Text[]): Record<string, unknown>[] {
  if (!isMap(layer)) {
    problems.push(sentence(TEXTS.configuration(), FAULTS.notMap({ key: 'servers' })))
    return []
  }
  for (const [key, value] of Object.entries(layer)) {
    if (PLUGIN_KEYS.includes(key)) continue
    problems.push(sentence(TEXTS.configuration(), explainUnknownKey(key, value, PLUGIN_KEYS)))
  }
  return [layer]
}

function collectServers(sections: Record<string, unknown>[], problems: Text[]): Map<string, unknown> {
  const inputs = new Map<string, unknown>()
  for (const { servers } of sections) {
    if (isBlank(servers) || (Array.isArray(servers) && servers.length === 0)) continue
    if (!isMap(servers)) {
      problems.push(sentence('servers', FAULTS.serversNotMap()))
      continue
    }
    for (const [id, input] of Object.entries(servers)) {
      const problem = checkId(id, input)
      if (problem) problems.push(sentence('servers', problem))
      else if (!isBlank(input) || !inputs.has(id)) inputs.set(id, input)
    }
  }
  return inputs
}

function checkId(id: string, input: unknown): Text | undefined {
  const hasCommand = isMap(input) && 'command' in input
  // A line indented too little or too much lands among the ids.
  const isStrayKey = SERVER_KEYS.includes(id) || PLUGIN_KEYS.includes(id) || /^[A-Z\d]+_[A-Z\d_]+$|[:=]/.test(id)
  if (isStrayKey && !hasCommand) return explainUnknownKey(id, input, SERVER_KEYS)
  if (id === '__proto__' || id.length > 64 || /\p{Cc}/u.test(id) || !/[\p{L}\p{N}]/u.test(id)) {
    return FAULTS.badId({ id: JSON.stringify(id.slice(0, 64)) })
  }
  return undefined
}

/** The provider route of a server: `acp-` and its id, with `-` for spaces and punctuation. */
export function routeOf(serverId: string): string {
  const words = serverId.match(/[\p{L}\p{M}\p{N}._-]+/gu) ?? []
  return `acp-${words.join('-')}`
}
