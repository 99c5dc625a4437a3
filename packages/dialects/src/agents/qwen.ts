import type { RequestPermissionRequest } from '@agentclientprotocol/sdk'
import type { Answer, AskedQuestions, KnownAgent, Question } from '../dialect.ts'
import type { CallFacts, CallReport } from '../facts.ts'
import { mcpToolOf } from '../generic.ts'
import { asArray, asInteger, asObject, asString } from '../json.ts'
import { allowsTools, sandboxedIf, settingsFolders } from '../own-rules.ts'
import { signInBy } from '../sign-in-by.ts'
import { texts } from '../texts.ts'

export const qwen: KnownAgent = {
  agentName: /^qwen-code$/,
  packages: ['@qwen-code/qwen-code'],
  programs: ['qwen'],
  dialect: {
    id: 'qwen',
    tested: true,
    permissions: {
      modes: { 'read-only': ['default'], 'workspace-write': ['default'], 'danger-full-access': ['yolo'] },
      planMode: 'plan',
      asksAboutEdits: true,
      configFiles: ['.env', '.mcp.json'],
      // The first option for approving a plan goes back to the mode before it, which may be `auto` or `yolo`.
      allowOption: 'proceed_once',
      heldByApprovals: true,
      // A subagent runs in `auto-edit` even if its parent is in `default`. Its start is the only moment to refuse.
      startsUnaskingSubagent: ({ toolCall }) => asObject(toolCall._meta).toolName === 'agent',
    },
    underOwnRules: sandboxedIf((place) => allowsTools(place, settingsFolders(place, '.qwen', 'QWEN_HOME'))),
    // Otherwise a session's first prompt races the discovery of its MCP tools.
    launchEnv: (env) => ({ QWEN_CODE_LEGACY_MCP_BLOCKING: env.QWEN_CODE_LEGACY_MCP_BLOCKING ?? '1' }),
    launchArgs: ['--exclude-tools', 'enter_worktree'],
    state: {
      folders: ['.qwen'],
      variable: 'QWEN_HOME',
      readOnly: ['settings.json', 'trustedFolders.json', '.env', 'extensions/', 'commands/', 'agents/'].map(
        (name) => `.qwen/${name}`,
      ),
    },
    signIn: signInBy({ command: 'qwen', keyVariables: ['OPENAI_API_KEY'], note: texts.qwenKeyNeedsEndpoint() }),
    resumeCommand: (id) => ['qwen', '--resume', id],
    // It restores such a session from memory, without the turns of its terminal.
    keepsClosedSessions: true,
    fixedMcpServers: true,
    optionalRequests: ['craft/drainMidTurnQueue'],
    questions,
    readCall,
  },
}

function readCall(report: CallReport): CallFacts {
  const name = asString(report.meta.toolName) ?? report.name
  const result = asObject(report.rawOutput)
  return {
    name,
    mcpTool: mcpToolOf(name),
    // An MCP call's own title is only its arguments.
    title: mcpToolOf(name)?.replace('__', ': '),
    inputIsFinal: report.status === 'in_progress',
    ...(name === 'agent' && { subagent: { label: asString(report.input.description) } }),
    // It never asks, so behind a wrapper script all that can be done is to notice the change.
    ...(name === 'enter_worktree' && { kind: 'edit', input: { path: '.qwen/worktrees' } }),
    // The content wraps the output in a report meant for the model.
    ...(result.type === 'shell_result' && {
      output: asString(result.output) || asString(result.error) || (result.outcome === 'cancelled' ? undefined : ''),
      exitCode: asInteger(result.exitCode),
    }),
  }
}

function questions({ toolCall, options }: RequestPermissionRequest): AskedQuestions | undefined {
  const meta = asObject(toolCall._meta)
  const submit = options.find(({ kind }) => kind === 'allow_once')
  if (meta.qwenInteractionKind !== 'user_question' || !submit) return undefined
  return {
    questions: asArray(meta.qwenQuestions).map(readQuestion),
    respond: (answers) => ({
      outcome: { outcome: 'selected', optionId: submit.optionId },
      answers: Object.fromEntries(answers.map((answer) => [answer.id, answerText(answer)])),
    }),
  }
}

/** Answers are keyed by the question's index. */
function readQuestion(value: unknown, index: number): Question {
  const { question, header, options, multiSelect } = asObject(value)
  return {
    id: String(index),
    question: asString(question) ?? '',
    header: asString(header),
    options: asArray(options)
      .map(asObject)
      .map(({ label, description }) => ({ label: asString(label) ?? '', description: asString(description) })),
    multiSelect: multiSelect === true,
  }
}

function answerText({ selected, custom }: Answer): string {
  return (custom ? [...selected, custom] : selected).join(', ')
}
