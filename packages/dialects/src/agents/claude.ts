import type { Dialect, KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport, ChunkFacts, Json } from '../facts.ts'
import { mcpToolOf } from '../generic.ts'
import { asObject, asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'
import { claudeRules, SILENT_WRITERS } from './claude-rules.ts'

type Quirks = Required<NonNullable<Dialect['quirks']>>

/**
 * The messages of Claude's own that its adapter is asked to pass on. The adapter's other account of background jobs
 * needs a client capability that turns live command output off.
 */
const SIGNALS = ['session_state_changed', 'background_tasks_changed'].map((subtype) => ({ type: 'system', subtype }))

/** `bypassPermissions` is not offered to root, who gets the next mode with every request allowed. */
const MODES = {
  'read-only': ['default'],
  'workspace-write': ['acceptEdits'],
  'danger-full-access': ['bypassPermissions'],
}

export const claude: KnownAgent = {
  agentName: /(^|\/)claude-(agent|code)-acp$/,
  packages: ['@agentclientprotocol/claude-agent-acp'],
  programs: ['claude-agent-acp', 'claude-code-acp'],
  dialect: {
    id: 'claude',
    tested: true,
    permissions: {
      modes: MODES,
      planMode: 'plan',
      heldByApprovals: true,
    },
    sessionMeta: {
      claudeCode: { emitRawSDKMessages: SIGNALS, options: { settings: { permissions: { ask: SILENT_WRITERS } } } },
    },
    underOwnRules(place) {
      const { options, hasMoreFolders } = claudeRules(place)
      const asking = { modes: { ...MODES, 'workspace-write': ['default'] }, asksAboutEdits: true }
      return {
        sessionMeta: { claudeCode: { emitRawSDKMessages: SIGNALS, options } },
        permissions: hasMoreFolders ? asking : {},
      }
    },
    state: {
      // It runs without writing `.claude.json`, which names MCP servers that would later start outside the sandbox.
      folders: ['.claude'],
      variable: 'CLAUDE_CONFIG_DIR',
      readOnly: [
        'settings.json',
        'settings.local.json',
        'hooks/',
        'plugins/',
        'agents/',
        'commands/',
        'skills/',
        'local/',
      ].map((name) => `.claude/${name}`),
    },
    signIn: signInBy({
      command: 'claude /login',
      keyVariables: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
    }),
    resumeCommand: (id) => ['claude', '--resume', id],
    sessionVariable: 'CLAUDE_CODE_SESSION_ID',
    quirks: {
      readSignal,
      readQuota,
      closeEndsJobs: true,
      sessionLost: /Claude Agent (process exited unexpectedly|session has ended)/,
    },
    readCall,
    readChunk,
  },
}

function readSignal(method: string, params: unknown): ReturnType<Quirks['readSignal']> {
  if (method !== '_claude/sdkMessage') return undefined
  const { subtype, state, tasks } = asObject(asObject(params).message)
  if (subtype === 'session_state_changed') return { working: state !== 'idle' }
  if (subtype !== 'background_tasks_changed' || !Array.isArray(tasks)) return undefined
  return {
    tasks: tasks.map(asObject).flatMap(({ task_id, description }) => {
      const id = asString(task_id)
      return id ? [{ id, label: asString(description) ?? id, stoppable: false }] : []
    }),
  }
}

/** Older adapters report limits only in this way. */
function readQuota(meta: Json): ReturnType<Quirks['readQuota']> {
  const { rateLimitType, status, utilization, resetsAt } = asObject(meta['_claude/rateLimit'])
  const id = asString(rateLimitType)
  if (!id) return undefined
  const states = { allowed: 'ok', allowed_warning: 'warning', rejected: 'exceeded' } as const
  return {
    id,
    label: id.replaceAll('_', ' '),
    usedPercent: typeof utilization === 'number' ? Math.round(utilization * 1000) / 10 : undefined,
    resetsAt: typeof resetsAt === 'number' ? resetsAt * 1000 : undefined,
    state: Object.entries(states).find(([word]) => word === status)?.[1],
  }
}

function readCall(report: CallReport): CallFacts {
  const { input } = report
  const meta = asObject(report.meta.claudeCode)
  const name = asString(meta.toolName) ?? report.name
  // The content repeats the raw output inside a Markdown fence.
  const facts = {
    name,
    mcpTool: mcpToolOf(name),
    output: asString(report.rawOutput),
    parent: asString(meta.parentToolUseId),
  }

  // A call stays pending while it runs, and its input grows a field at a time.
  if (name === 'Bash') {
    const background = asObject(meta.toolResponse).backgroundTaskId !== undefined || undefined
    return { ...facts, ...readShell(report), background, inputIsFinal: 'command' in input && 'description' in input }
  }
  if (name === 'Agent' || name === 'Task') {
    const inBackground = asObject(meta.toolResponse).status === 'async_launched'
    const subagent = { label: asString(input.description), marks: inBackground ? ('start' as const) : undefined }
    return { ...facts, subagent, inputIsFinal: 'description' in input }
  }
  return facts
}

function readShell({ status, rawOutput }: CallReport): CallFacts {
  // Until the command ends, its content is its description.
  if (status === 'pending') return { output: '' }
  const output = asString(rawOutput) ?? ''
  const exit = status === 'failed' ? /^Exit code (\d+)\n?/.exec(output) : null
  return exit ? { exitCode: Number(exit[1]), output: output.slice(exit[0].length) } : {}
}

function readChunk(_text: string, meta: Json | undefined): ChunkFacts | undefined {
  if (!meta) return undefined
  const { parentToolUseId, level } = asObject(meta.claudeCode)
  if (parentToolUseId) return { role: 'hidden' }
  return level ? { role: 'notice', severity: level === 'warning' ? level : 'info' } : undefined
}
