import type { Env, KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport, Json } from '../facts.ts'
import { asArray, asInteger, asObject, asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'

export const opencode: KnownAgent = {
  agentName: /^opencode$/i,
  packages: ['opencode-ai', '@opencode/cli'],
  programs: ['opencode', 'opencode2'],
  dialect: {
    id: 'opencode',
    tested: true,
    permissions: {
      // No mode makes it ask; the launch env does.
      modes: { 'read-only': ['build'], 'workspace-write': ['build'], 'danger-full-access': ['build'] },
      planMode: 'plan',
      asksAboutEdits: true,
      configFiles: ['opencode.json', 'opencode.jsonc'],
      heldByApprovals: true,
    },
    launchEnv,
    state: {
      folders: ['.config/opencode', '.local/share/opencode', '.local/state/opencode', '.cache/opencode'],
      readOnly: [
        'opencode.json',
        'opencode.jsonc',
        'config.json',
        'package.json',
        'plugin/',
        'plugins/',
        'tool/',
        'tools/',
        'agent/',
        'agents/',
      ].map((name) => `.config/opencode/${name}`),
    },
    signIn: signInBy({ command: 'opencode auth login', keyVariables: ['OPENCODE_API_KEY'] }),
    resumeCommand: (id) => ['opencode', '--session', id],
    sharesMcpServers: true,
    // It runs as a subagent with the main agent's rules, and so hangs at its first command.
    brokenCommands: ['review'],
    optionalRequests: ['fs/write_text_file'],
    readCall,
  },
}

/** The last rule that matches wins. `edit` and `bash` are named so that they replace the same keys in a config file. */
const ASK_FIRST: Json = {
  '*': 'ask',
  edit: 'ask',
  bash: 'ask',
  read: { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' },
  grep: 'allow',
  glob: 'allow',
  list: 'allow',
  skill: 'allow',
  // Only those that `launchEnv` keeps from asking.
  task: { '*': 'deny', general: 'allow', explore: 'allow' },
  todowrite: 'allow',
}

/**
 * The rules are repeated for each built-in agent, whose own rules in a config file would beat the global ones.
 * OpenCode never forwards a subagent's permission request, and waits for the answer for ever, so those may not ask.
 */
function launchEnv(env: Env): Env {
  const rules = askFirst(parseObject(env.OPENCODE_PERMISSION) ?? {})
  const config = parseObject(env.OPENCODE_CONFIG_CONTENT)
  // The user's inline config has comments, or is broken, so nothing can be added to it.
  if (!config) return { OPENCODE_PERMISSION: JSON.stringify({ ...rules, task: 'deny' }) }

  const own = asObject(config.agent)
  const unattended = neverAsk({ ...rules, task: 'deny' })
  const agents = Object.entries({ build: rules, plan: rules, general: unattended, explore: unattended }).map(
    ([name, permission]) => [name, { ...asObject(own[name]), permission }],
  )
  return {
    OPENCODE_PERMISSION: JSON.stringify(rules),
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, agent: { ...own, ...Object.fromEntries(agents) } }),
  }
}

/** Of the user's own rules, only those that forbid are kept. */
function askFirst(own: Json): Json {
  const rules = new Map(Object.entries(ASK_FIRST))
  for (const [tool, rule] of Object.entries(own)) {
    const denied = Object.entries(asObject(rule)).filter(([, action]) => action === 'deny')
    if (rule !== 'deny' && denied.length === 0) continue
    const ours = rules.get(tool) ?? 'ask'
    const base = typeof ours === 'string' ? { '*': ours } : ours
    rules.set(tool, rule === 'deny' ? rule : { ...base, ...Object.fromEntries(denied) })
  }
  return Object.fromEntries(rules)
}

function neverAsk(rule: unknown): unknown {
  if (typeof rule === 'string') return rule === 'ask' ? 'deny' : rule
  return Object.fromEntries(Object.entries(asObject(rule)).map(([pattern, inner]) => [pattern, neverAsk(inner)]))
}

function parseObject(json: string | undefined): Json | undefined {
  try {
    return asObject(JSON.parse(json || '{}'))
  } catch {
    return undefined
  }
}

function readCall(report: CallReport): CallFacts {
  const { source, status, input } = report
  // The first title is the tool's name; later ones may be written by the model.
  const name = source === 'tool_call' && status === 'pending' ? report.title : report.name
  const { exit } = asObject(asObject(report.rawOutput).metadata)
  return {
    name,
    inputIsFinal: status === 'in_progress',
    // MCP tools are named `<server>_<tool>`.
    mcpTool: report.kind === 'other' ? name?.replace('_', '__') : undefined,
    // A command is `completed` whatever its exit code, which is null after a kill.
    exitCode: asInteger(exit),
    failed: exit === null,
    subagent: name === 'task' ? { label: asString(input.description) } : undefined,
    todos:
      name === 'todowrite' && input.todos
        ? asArray(input.todos).filter((todo) => asObject(todo).status !== 'cancelled')
        : undefined,
  }
}
