import type { Env, LaunchPlace } from '../dialect.ts'
import type { Json } from '../facts.ts'
import { parseJsonc, asArray, asObject, asString } from '../json.ts'
import { configFilesOf, inlineConfigOf, mergeConfigs } from './opencode-config.ts'

/** The last rule that matches wins. `tool` and `pattern` may hold the wildcards `*` and `?`. */
interface Rule {
  tool: string
  pattern: string
  action: unknown
}

const ASK_FIRST = rulesIn({
  '*': 'ask',
  // Named, so that they replace the same keys in a config file.
  edit: 'ask',
  bash: 'ask',
  read: { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' },
  grep: 'allow',
  glob: 'allow',
  list: 'allow',
  skill: 'allow',
  // Only the subagents that are kept from asking.
  task: { '*': 'deny', general: 'allow', explore: 'allow' },
  todowrite: 'allow',
})

/** OpenCode 2's names for tools, with the older ones that both versions read. */
const RENAMED = new Map([
  ['shell', 'bash'],
  ['subagent', 'task'],
])

/**
 * No mode makes OpenCode ask, so it is given rules that do. They come last and so win, which means that they must
 * repeat whatever the user's own rules forbid. An agent's rules beat the global ones, so each built-in agent gets them.
 */
export function launchEnv(env: Env, place?: LaunchPlace): Env {
  const files = place ? configFilesOf(env, place) : []
  const inline = inlineConfigOf(env)
  const configs = [...files, inline, { permission: parseJsonc(env.OPENCODE_PERMISSION) ?? {} }]
  const global = rulesOf(configs)

  const older = { ...asObject(inline.agent) }
  const newer = { ...asObject(inline.agents) }
  for (const name of ['build', 'plan', 'general', 'explore']) {
    const sections = (all: Json[]): Json[] =>
      all.flatMap(({ agent, agents }) => [agent, agents].map((section) => asObject(asObject(section)[name])))
    const asking = tighten([...global, ...rulesOf(sections(configs))])
    const rules = name === 'build' || name === 'plan' ? asking : unattended(asking)
    older[name] = { ...asObject(older[name]), permission: toTable(rules, sections(files)) }
    // OpenCode 2 ignores the older form of an agent that the same config also has in the newer one.
    if (name in newer) newer[name] = { ...asObject(newer[name]), permissions: rules.map(toListed) }
  }
  return {
    OPENCODE_PERMISSION: JSON.stringify(toTable(tighten(global), files)),
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...inline, agent: older, agents: inline.agents && newer }),
  }
}

/** The rules in the sections of several configs, in each of the three forms that OpenCode has had. */
function rulesOf(sections: readonly Json[]): Rule[] {
  const { tools, permission } = mergeConfigs(
    sections.map((section) =>
      typeof section.permission === 'string' ? { ...section, permission: { '*': section.permission } } : section,
    ),
  )
  const switches = Object.entries(asObject(tools)).map(([tool, isOn]) => ({
    tool: tool === 'write' || tool === 'patch' ? 'edit' : tool,
    pattern: '*',
    action: isOn ? 'allow' : 'deny',
  }))
  const listed = sections
    .flatMap(({ permissions }) => asArray(permissions).map(asObject))
    .map(({ action, resource, effect }) => {
      const tool = asString(action) ?? '*'
      return { tool: RENAMED.get(tool) ?? tool, pattern: asString(resource) ?? '*', action: effect }
    })
  return [...switches, ...rulesIn(asObject(permission)), ...listed]
}

function rulesIn(table: Json): Rule[] {
  return Object.entries(table).flatMap(([tool, rule]) =>
    Object.entries(typeof rule === 'string' ? { '*': rule } : asObject(rule)).map(([pattern, action]) => ({
      tool,
      pattern,
      action,
    })),
  )
}

/** Our rules, and then each of the user's with the stricter of its action and ours. */
function tighten(own: readonly Rule[]): Rule[] {
  const tightened = own.flatMap((rule): Rule[] => {
    const around = ASK_FIRST.findLast((ours) => matches(ours.tool, rule.tool) && matches(ours.pattern, rule.pattern))
    const within = ASK_FIRST.filter((ours) => matches(rule.tool, ours.tool) && matches(rule.pattern, ours.pattern))
    return [{ ...rule, action: around?.action }, ...within].map((ours) => ({
      ...ours,
      action: stricter(ours.action, rule.action),
    }))
  })
  return [...ASK_FIRST, ...tightened]
}

/** OpenCode never forwards a subagent's permission request, and waits for the answer for ever. */
function unattended(rules: readonly Rule[]): Rule[] {
  return rules.map((rule) => (rule.action === 'ask' || rule.tool === 'task' ? { ...rule, action: 'deny' } : rule))
}

/** One entry for each tool, the widest first, holding every rule that bears on it. */
function toTable(rules: readonly Rule[], earlier: readonly Json[]): Json {
  const taken = new Set(
    earlier.flatMap(({ permission }) => (typeof permission === 'string' ? ['*'] : Object.keys(asObject(permission)))),
  )
  const width = (tool: string): number => (/[*?]/.test(tool) ? tool.length : Number.MAX_SAFE_INTEGER)
  const tools = [...new Set(rules.map(({ tool }) => tool))].toSorted((first, second) => width(first) - width(second))
  const entries = tools.flatMap((tool) => {
    const actions = new Map<string, unknown>()
    for (const { pattern, action } of rules.filter((rule) => matches(rule.tool, tool))) {
      if (pattern === '*') actions.clear()
      actions.delete(pattern)
      actions.set(pattern, action)
    }
    const entry = actions.size === 1 ? actions.get('*') : Object.fromEntries(actions)
    // A key that a file also has stays at its place there, too early. The same name as a wildcard comes in order.
    const respelled = tool.endsWith('*') ? `${tool}*` : `${tool.slice(0, -1)}?`
    return (taken.has(tool) ? [tool, respelled] : [tool]).map((key) => [key, entry])
  })
  return Object.fromEntries(entries)
}

function toListed({ tool, pattern, action }: Rule): Json {
  return { action: [...RENAMED].find(([, older]) => older === tool)?.[0] ?? tool, resource: pattern, effect: action }
}

function stricter(...actions: unknown[]): string {
  return ['deny', 'ask'].find((action) => actions.includes(action)) ?? 'allow'
}

function matches(wildcard: string, text: string): boolean {
  const source = wildcard
    .replaceAll(/[.+^${}()|[\]\\]/g, '\\$&')
    .replaceAll(/\*+/g, '.*')
    .replaceAll('?', '.')
  return new RegExp(`^${source}$`, 's').test(text)
}
