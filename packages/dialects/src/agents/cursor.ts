import type {
  PermissionOption,
  PlanEntry,
  RequestPermissionRequest,
  RequestPermissionResponse,
} from '@agentclientprotocol/sdk'
import type { Answer, AskedQuestions, KnownAgent, StandIn } from '../dialect.ts'
import type { Json } from '../facts.ts'
import { asArray, asObject, asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'

/** Written from Cursor's public docs, and not run against the real agent. */
export const cursor: KnownAgent = {
  agentName: /^cursor\b/i,
  // Its program is also installed as `agent`, which says nothing.
  authMethod: 'cursor_login',
  programs: ['cursor-agent'],
  dialect: {
    id: 'cursor',
    tested: false,
    permissions: {
      modes: { 'read-only': ['agent'], 'workspace-write': ['agent'], 'danger-full-access': ['agent'] },
      planMode: 'plan',
      asksAboutEdits: true,
    },
    state: {
      folders: ['.cursor', '.config/cursor'],
      variable: 'CURSOR_CONFIG_DIR',
      readOnly: ['.cursor/mcp.json', '.cursor/hooks.json', '.cursor/hooks/', '.cursor/extensions/'],
    },
    signIn: signInBy({ command: 'cursor-agent login', keyVariables: ['CURSOR_API_KEY', 'CURSOR_AUTH_TOKEN'] }),
    quirks: { standIn },
    questions,
  },
}

const OPTIONS: PermissionOption[] = [
  { optionId: 'accept', name: 'Accept', kind: 'allow_once' },
  { optionId: 'reject', name: 'Reject', kind: 'reject_once' },
]

const MAX_TODOS = 1000

function standIn(method: string, params: unknown, memory: Map<string, unknown>): StandIn | undefined {
  const message = asObject(params)
  if (method === 'cursor/ask_question') return askQuestion(message)
  if (method === 'cursor/create_plan') return createPlan(message)
  if (method === 'cursor/update_todos') return updateTodos(message, memory)
  // These tell of work that already has a tool call.
  if (method === 'cursor/task') return { reply: () => ({ outcome: { outcome: 'completed' } }) }
  return undefined
}

function askQuestion({ toolCallId, title, questions: asked }: Json): StandIn {
  const toolCall = {
    toolCallId: asString(toolCallId) ?? 'question',
    title: asString(title),
    _meta: { cursorQuestions: asked },
  }
  return {
    permission: { toolCall, options: OPTIONS },
    reply: (response) => ({
      outcome: response?._meta?.cursorOutcome ?? { outcome: choiceOf(response) ? 'skipped' : 'cancelled' },
    }),
  }
}

function questions({ toolCall }: RequestPermissionRequest): AskedQuestions | undefined {
  const asked = asArray(toolCall._meta?.cursorQuestions)
    .map(asObject)
    .map(({ id, prompt, options, allowMultiple }, index) => ({
      id: asString(id) ?? String(index),
      question: asString(prompt) ?? '',
      options: asArray(options)
        .map(asObject)
        .map((option) => ({ id: asString(option.id), label: asString(option.label) ?? '' })),
      multiSelect: allowMultiple === true,
    }))
  if (asked.length === 0) return undefined

  const outcomeOf = (answers: readonly Answer[]): Json => {
    const given = asked.map((question) => ({ ...question, answer: answers.find(({ id }) => id === question.id) }))
    // An answer holds only option ids, so typed words can reach the model only as the reason for giving none.
    if (answers.some(({ custom }) => custom)) {
      const lines = given.map(({ question, answer }) =>
        [question, ...(answer?.selected ?? []), answer?.custom ?? ''].join(' ').trim(),
      )
      return { outcome: 'skipped', reason: `The user answered in their own words:\n${lines.join('\n')}` }
    }
    return {
      outcome: 'answered',
      answers: given.map(({ id, options, answer }) => ({
        questionId: id,
        selectedOptionIds: options.filter(({ label }) => answer?.selected.includes(label)).map((option) => option.id),
      })),
    }
  }
  return {
    questions: asked.map((question) => ({ ...question, options: question.options.map(({ label }) => ({ label })) })),
    respond: (answers) => ({
      outcome: { outcome: 'selected', optionId: 'accept' },
      _meta: { cursorOutcome: outcomeOf(answers) },
    }),
  }
}

/** As other agents offer a plan: a request to leave plan mode. */
function createPlan({ toolCallId, name, overview, plan }: Json): StandIn {
  const text = [asString(overview), asString(plan)].filter(Boolean).join('\n\n')
  return {
    permission: {
      toolCall: {
        toolCallId: asString(toolCallId) ?? 'plan',
        kind: 'switch_mode',
        title: asString(name),
        rawInput: { plan: text },
      },
      options: OPTIONS,
    },
    reply(response) {
      const choice = choiceOf(response)
      return { outcome: { outcome: choice === 'accept' ? 'accepted' : choice ? 'rejected' : 'cancelled' } }
    },
  }
}

function updateTodos({ todos, merge }: Json, memory: Map<string, unknown>): StandIn {
  const all = [...(merge === true ? asArray(memory.get('todos')) : []), ...asArray(todos)].map(asObject)
  const byId = new Map<unknown, Json>()
  for (const todo of all) byId.set(todo.id ?? todo, { ...byId.get(todo.id), ...todo })
  const merged = [...byId.values()].slice(0, MAX_TODOS)
  memory.set('todos', merged)
  const entries = merged.flatMap(({ content, status }): PlanEntry[] =>
    typeof content === 'string' && (status === 'pending' || status === 'in_progress' || status === 'completed')
      ? [{ content, status, priority: 'medium' }]
      : [],
  )
  return {
    update: { sessionUpdate: 'plan', entries },
    reply: () => ({ outcome: { outcome: 'accepted', todos: merged } }),
  }
}

function choiceOf(response: RequestPermissionResponse | undefined): string | undefined {
  return response?.outcome.outcome === 'selected' ? response.outcome.optionId : undefined
}
