import type { Env, KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport, Json } from '../facts.ts'
import { guardSlashPrompt } from '../guard-slash-prompt.ts'
import { asArray, asInteger, asObject, asString } from '../json.ts'

export const opencode: KnownAgent = {
  agentName: /^opencode$/i,
  packages: ['opencode-ai'],
  programs: ['opencode'],
  dialect: {
    id: 'opencode',
    tested: true,
    permissions: {
      // No mode makes it ask; the launch env does.
      modes: { 'read-only': ['build'], 'workspace-write': ['build'], 'danger-full-access': ['build'] },
      planMode: 'plan',
      asksAboutEdits: true,
      configFiles: ['opencode.json', 'opencode.jsonc'],
    },
    launchEnv,
    signIn: { hint: 'Run `opencode auth login` in a terminal.' },
    guardPrompt: guardSlashPrompt,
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
  task: 'allow',
  todowrite: 'allow',
}

/** Of the user's own rules in the variable, only those that forbid are kept. */
function launchEnv(env: Env): Env {
  const rules = new Map(Object.entries(ASK_FIRST))
  for (const [tool, rule] of Object.entries(parseRules(env.OPENCODE_PERMISSION))) {
    const denied = Object.entries(asObject(rule)).filter(([, action]) => action === 'deny')
    if (rule !== 'deny' && denied.length === 0) continue
    const ours = rules.get(tool) ?? 'ask'
    const base = typeof ours === 'string' ? { '*': ours } : ours
    rules.set(tool, rule === 'deny' ? rule : { ...base, ...Object.fromEntries(denied) })
  }
  return { OPENCODE_PERMISSION: JSON.stringify(Object.fromEntries(rules)) }
}

function parseRules(json = '{}'): Json {
  try {
    return asObject(JSON.parse(json))
  } catch {
    // OpenCode, too, skips a value that is not JSON.
    return {}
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
