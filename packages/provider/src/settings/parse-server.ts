import { isAbsolute } from 'node:path'
import { joinTexts, type Text } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import { BRIDGE_NAME } from '../host-tools.ts'
import { byPreset, mapOf } from './maps.ts'
import { env, headers } from './pairs.ts'
import { describeIssues, section } from './section.ts'
import type { InvalidServer, McpServerSettings, ServerSettings } from './settings.ts'
import { expandHome, splitCommandLine } from './split-command-line.ts'
import { FAULTS } from './texts.ts'
import { args, faultOf, httpUrl, isMap, lenient, listOf, name, names, oneOf, refuse } from './values.ts'

const MAX_PROBLEMS_SHOWN = 5

/** A command line, or a list of a program and its arguments. */
const command = z.transform((value: unknown, context): string | string[] => {
  const read = (Array.isArray(value) ? args : name).safeParse(value)
  return read.data ?? refuse(context, faultOf(read.error?.issues[0]))
})

/** Some YAML readers take `off` for false. */
const sandbox = lenient((value) => (value === false ? 'off' : value), oneOf('auto', 'always', 'off'))

/** A separator before another path, or at the end. A drive's own colon is none. */
const SECOND_PATH = /(?:[,;\s]|..:)(?:~?\/|[a-z]:[/\\])|[,;]$/i

/** A missing path is created, so a list or a pattern must not pass for one. */
const writablePath = z.pipe(
  name,
  z.transform((typed: string, context): string => {
    if (SECOND_PATH.test(typed)) return refuse(context, FAULTS.severalPaths())
    if (typed.includes('*')) return refuse(context, FAULTS.pathPattern())
    // A relative path would open a different folder for each launch folder.
    return [expandHome(typed)].find(isAbsolute) ?? refuse(context, FAULTS.notAbsolute())
  }),
)

const optionValue = z.transform((value: unknown, context): string | boolean => {
  if (typeof value === 'boolean') return value
  const read = name.safeParse(value)
  return read.data ?? refuse(context, faultOf(read.error?.issues[0]))
})

const customModel = lenient(
  (value) => (isMap(value) ? value : { id: value }),
  z.pipe(
    section({ id: name, name }),
    z.transform((model, context) =>
      model.id ? { id: model.id, name: model.name ?? model.id } : refuse(context, FAULTS.needsId()),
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
  type: oneOf('stdio', 'http', 'streamable-http'),
})

/** Other clients key MCP servers by name, and people paste that. */
const mcpServers = lenient((value) => {
  if (!isMap(value) || !Object.values(value).every(isMap)) return value
  return Object.entries(value).map(([key, entry]) => Object.assign({ name: key }, entry))
}, listOf(mcpServer))

const harnessTools = z.pipe(
  lenient((value) => (typeof value === 'boolean' ? (value ? 'auto' : 'none') : value), names),
  z.transform((list: string[], context): ServerSettings['harnessTools'] => {
    const choice = list.map((tool) => tool.toLowerCase()).find((tool) => tool === 'auto' || tool === 'none')
    if (choice && list.length > 1) return refuse(context, FAULTS.mixedTools())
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
  modeMap: byPreset(name),
  subagentMap: byPreset(oneOf('notice', 'silent')),
  mcpServers,
  harnessTools,
  sandbox,
  writablePaths: listOf(writablePath),
  approvals: oneOf('ask', 'sandboxed'),
  options: mapOf(optionValue, 'fast'),
})

interface Shared {
  env: Record<string, string>
  cwd: string | undefined
}

type Launch = Pick<ServerSettings, 'command' | 'args' | 'env'>
type Refuse = (fault: Text, ...path: PropertyKey[]) => never

export function parseServer(id: string, input: unknown, shared: Shared): ServerSettings | InvalidServer {
  const complete = z.transform((typed: z.output<typeof server>, context): ServerSettings => {
    const fail: Refuse = (fault, ...path) => refuse(context, fault, ...path)
    if (typed.sandbox === 'off' && typed.approvals === 'sandboxed') {
      return fail(FAULTS.sandboxedButOff(), 'approvals')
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
  const problems = joinTexts(...describeIssues(result.error, 'servers', id).slice(0, MAX_PROBLEMS_SHOWN))
  const shownName = name.safeParse(isMap(input) ? input.name : id).data ?? id
  return { id, name: shownName, problem: problems.en, text: problems }
}

function toLaunch(
  typed: { command?: string | string[]; args?: string[]; env?: Record<string, string> },
  cwd: string | undefined,
  fail: Refuse,
): Launch {
  const [program = '', ...rest] = [typed.command ?? []].flat()
  if (!program) return fail(FAULTS.needsCommand())
  const line = Array.isArray(typed.command) ? { command: program, args: rest } : splitCommandLine(program, cwd)
  if ('problem' in line) return fail(line.text, 'command')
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
    const fail: Refuse = (fault, ...path) => failServer(fault, 'mcpServers', index, ...path)
    if (!typed.name) return fail(FAULTS.needsName())
    if (taken.has(typed.name)) return fail(FAULTS.usedTwice(), 'name')
    if (typed.name === BRIDGE_NAME) return fail(FAULTS.reservedName(), 'name')
    taken.add(typed.name)
    if (typed.url ? (typed.command ?? typed.args ?? typed.env) : typed.headers || !typed.command) {
      return fail(FAULTS.mixedTransports())
    }
    return typed.url
      ? { name: typed.name, url: typed.url, headers: typed.headers ?? {} }
      : { name: typed.name, ...toLaunch(typed, cwd, fail) }
  })
}
