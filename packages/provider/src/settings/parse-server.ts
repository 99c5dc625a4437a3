import { isAbsolute } from 'node:path'
import * as z from 'zod/mini'
import { BRIDGE_NAME } from '../host-tools.ts'
import { expandHome } from './expand-home.ts'
import { env, headers } from './pairs.ts'
import { describeIssues, section } from './section.ts'
import type { InvalidServer, McpServerSettings, ServerSettings } from './settings.ts'
import { splitCommandLine } from './split-command-line.ts'
import { args, httpUrl, isBlank, isMap, lenient, listOf, name, names, refuse, text } from './values.ts'

const MAX_PROBLEMS_SHOWN = 5

/** A command line, or a list of a program and its arguments. */
const command = z.transform((value: unknown, context): string | string[] => {
  const read = (Array.isArray(value) ? args : name).safeParse(value)
  return read.data ?? refuse(context, read.error?.issues[0]?.message ?? '')
})

function mapOf<Value>(value: z.ZodMiniType<Value>, problem: string): z.ZodMiniType<Record<string, Value>> {
  return lenient(
    (map) => (isMap(map) ? Object.fromEntries(Object.entries(map).filter(([, to]) => !isBlank(to))) : map),
    z.record(z.string(), value, problem),
  )
}

const BY_PRESET = 'must be a map whose keys are presets, such as read-only'

const keyword = (value: unknown): string | undefined => name.safeParse(value).data?.toLowerCase()

/** Some YAML readers take `off` for false. */
const sandbox = lenient(
  (value) => (keyword(value) === 'false' ? 'off' : keyword(value)),
  z.enum(['auto', 'always', 'off'], 'must be auto, always or off'),
)

const approvals = lenient(keyword, z.enum(['ask', 'sandboxed'], 'must be ask or sandboxed'))

/** A relative path would open a different folder for each launch folder. */
const writablePath = z.pipe(
  name,
  z.transform((typed: string, context) => {
    const path = expandHome(typed)
    return isAbsolute(path) ? path : refuse(context, 'must be an absolute path, or start with ~/')
  }),
)

const optionValue = z.transform((value: unknown, context): string | boolean => {
  if (typeof value === 'boolean') return value
  const read = text.safeParse(value)
  return read.data ?? refuse(context, read.error?.issues[0]?.message ?? '')
})

const customModel = lenient(
  (value) => (isMap(value) ? value : { id: value }),
  z.pipe(
    section({ id: name, name }),
    z.transform((model, context) =>
      model.id ? { id: model.id, name: model.name ?? model.id } : refuse(context, 'needs an "id"'),
    ),
  ),
)

const mcpServer = section({
  name,
  command,
  args,
  env,
  url: httpUrl,
  headers,
  // Snippets written for other clients carry it; the other keys already say the same.
  type: z.enum(['stdio', 'http', 'streamable-http'], 'must be stdio or http'),
})

/** Other clients key MCP servers by name, and people paste that. */
const mcpServers = lenient((value) => {
  if (!isMap(value) || !Object.values(value).every(isMap)) return value
  return Object.entries(value).map(([key, entry]) => Object.assign({ name: key }, entry))
}, listOf(mcpServer))

const harnessTools = z.pipe(
  lenient((value) => (typeof value === 'boolean' ? (value ? 'auto' : 'none') : value), names),
  z.transform((list: string[], context): ServerSettings['harnessTools'] => {
    const choice = list.map(keyword).find((tool) => tool === 'auto' || tool === 'none')
    if (choice && list.length > 1) return refuse(context, 'must be auto, none or a list, not a mix')
    if (choice === 'auto') return 'auto'
    return choice || list.length === 0 ? 'none' : [...new Set(list)]
  }),
)

const server = section({
  command,
  args,
  name,
  env,
  models: names,
  customModels: listOf(customModel),
  authMethod: name,
  modeMap: mapOf(name, BY_PRESET),
  subagentMap: mapOf(z.enum(['notice', 'silent'], 'must be notice or silent'), BY_PRESET),
  mcpServers,
  harnessTools,
  sandbox,
  writablePaths: listOf(writablePath),
  approvals,
  options: mapOf(optionValue, 'must be a map of option ids to values, such as {fast: true}'),
})

interface Shared {
  env: Record<string, string>
  cwd: string | undefined
}

type Launch = Pick<ServerSettings, 'command' | 'args' | 'env'>
type Refuse = (message: string, ...path: PropertyKey[]) => never

export function parseServer(id: string, input: unknown, shared: Shared): ServerSettings | InvalidServer {
  const complete = z.transform((typed: z.output<typeof server>, context): ServerSettings => {
    const fail: Refuse = (message, ...path) => refuse(context, message, ...path)
    if (typed.sandbox === 'off' && typed.approvals === 'sandboxed') {
      return fail('cannot be "sandboxed" while "sandbox" is off. Change one of them', 'approvals')
    }
    return {
      id,
      name: typed.name ?? id,
      ...toLaunch({ ...typed, env: { ...shared.env, ...typed.env } }, shared.cwd, fail),
      models: [...new Set(typed.models)],
      customModels: [...new Map(typed.customModels?.map((model) => [model.id, model])).values()],
      authMethod: typed.authMethod,
      modeMap: typed.modeMap ?? {},
      subagentMap: typed.subagentMap ?? {},
      mcpServers: toMcpServers(typed.mcpServers ?? [], shared.cwd, fail),
      harnessTools: typed.harnessTools ?? 'auto',
      sandbox: typed.sandbox ?? 'auto',
      writablePaths: [...new Set(typed.writablePaths)],
      approvals: typed.approvals ?? 'ask',
      options: typed.options ?? {},
    }
  })
  const map = typeof input === 'string' ? { command: input } : (input ?? {})
  const result = z.pipe(server, complete).safeParse(map)
  if (result.success) return result.data
  const problems = describeIssues(result.error, 'servers', id).slice(0, MAX_PROBLEMS_SHOWN)
  const shownName = name.safeParse(isMap(input) ? input.name : id).data ?? id
  return { id, name: shownName, problem: problems.join(' ') }
}

function toLaunch(
  typed: { command?: string | string[]; args?: string[]; env?: Record<string, string> },
  cwd: string | undefined,
  fail: Refuse,
): Launch {
  const [program = '', ...rest] = [typed.command ?? []].flat()
  if (!program) return fail('needs a "command": the program to run')
  const line = Array.isArray(typed.command) ? { command: program, args: rest } : splitCommandLine(program, cwd)
  if ('problem' in line) return fail(line.problem, 'command')
  return {
    command: expandHome(line.command),
    args: [...line.args, ...(typed.args ?? [])].map(expandHome),
    env: Object.fromEntries(Object.entries(typed.env ?? {}).map(([key, value]) => [key, expandHome(value)])),
  }
}

function toMcpServers(
  list: z.output<typeof mcpServer>[],
  cwd: string | undefined,
  failServer: Refuse,
): McpServerSettings[] {
  const taken = new Set<string>()
  return list.map((typed, index) => {
    const fail: Refuse = (message, ...path) => failServer(message, 'mcpServers', index, ...path)
    if (!typed.name) return fail('needs a "name"')
    if (taken.has(typed.name)) return fail('is used twice. Rename one', 'name')
    if (typed.name === BRIDGE_NAME) return fail("is kept for the host's own tools. Rename it", 'name')
    taken.add(typed.name)
    if (typed.url ? (typed.command ?? typed.args ?? typed.env) : typed.headers || !typed.command) {
      return fail('takes either "command" with "args" and "env", or "url" with "headers"')
    }
    return typed.url
      ? { name: typed.name, url: typed.url, headers: typed.headers ?? {} }
      : { name: typed.name, ...toLaunch(typed, cwd, fail) }
  })
}
