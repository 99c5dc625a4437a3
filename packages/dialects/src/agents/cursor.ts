import type { PlanEntry } from '@agentclientprotocol/sdk'
import type { Answer, KnownAgent, VendorRequest } from '../dialect.ts'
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
    readRequest,
  },
}

const MAX_TODOS = 1000

function readRequest(method: string, params: unknown, memory: Map<string, unknown>): VendorRequest | undefined {
  const message = asObject(params)
  if (method === 'cursor/ask_question') return askQuestion(message)
  if (method === 'cursor/update_todos') return updateTodos(message, memory)
  if (method === 'cursor/create_plan') {
    return {
      plan: [asString(message.overview), asString(message.plan)].filter(Boolean).join('\n\n'),
      respond: (approved: boolean) => ({ outcome: { outcome: approved ? 'accepted' : 'rejected' } }),
    }
  }
  // A subagent already has a tool call.
  return method === 'cursor/task' ? { response: { outcome: { outcome: 'completed' } } } : undefined
}

function askQuestion({ questions }: Json): VendorRequest {
  const asked = asArray(questions)
    .map(asObject)
    .map(({ id, prompt, options, allowMultiple }, index) => ({
      id: asString(id) ?? String(index),
      question: asString(prompt) ?? '',
      options: asArray(options)
        .map(asObject)
        .map((option) => ({ id: asString(option.id), label: asString(option.label) ?? '' })),
      multiSelect: allowMultiple === true,
    }))

  function outcomeOf(answers: readonly Answer[] | undefined): Json {
    if (!answers) return { outcome: 'skipped' }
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
    respond: (answers: readonly Answer[] | undefined) => ({ outcome: outcomeOf(answers) }),
  }
}

function updateTodos({ todos, merge }: Json, memory: Map<string, unknown>): VendorRequest {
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
    response: { outcome: { outcome: 'accepted', todos: merged } },
  }
}
