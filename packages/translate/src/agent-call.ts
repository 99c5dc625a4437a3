import type { ToolCallStatus, ToolKind } from '@agentclientprotocol/sdk'
import { asArray, asObject, asString } from '@dsh-llm-acp/dialects'
import type { CallFacts, CallReport, Dialect, Json, Subagent } from '@dsh-llm-acp/dialects'
import { CallOutput } from './call-output.ts'
import { clipInput, clipText, clipTitle, type Mask } from './clip.ts'
import { LIMITS } from './limits.ts'
import { readCallContent } from './read-content.ts'
import { readPaths } from './read-paths.ts'
import { readTodos } from './read-todos.ts'
import type { Todo } from './turn-event.ts'

const KINDS = ['read', 'edit', 'delete', 'move', 'search', 'execute', 'think', 'fetch', 'switch_mode', 'other'] as const
const STATUSES = ['pending', 'in_progress', 'completed', 'failed'] as const

/** All that the agent has said about one tool call. Everything is masked and bounded, but for `paths`. */
export class AgentCall {
  kind: ToolKind = 'other'
  status: ToolCallStatus = 'pending'
  input: Json = {}
  inputIsFinal = false
  /** The first location, which stands in for a missing path argument. */
  location: string | undefined
  /** The explanation that came with the latest permission request. */
  explanation: string | undefined
  caveat: string | undefined
  mcpTool: string | undefined
  subagent: Subagent | undefined
  parent: string | undefined
  todos: Todo[] | undefined
  readonly output: CallOutput
  /** Every path that any report named. */
  readonly paths = new Set<string>()
  pathsAreComplete = true
  readonly #id: string
  readonly #dialect: Dialect
  readonly #mask: Mask
  #name: string | undefined
  #title: string | undefined

  constructor(id: string, dialect: Dialect, mask: Mask) {
    this.#id = id
    this.#dialect = dialect
    this.#mask = mask
    this.output = new CallOutput(mask)
  }

  get title(): string {
    return this.#title ?? clipTitle(this.#name ?? 'Tool call', this.#mask)
  }

  get hasEnded(): boolean {
    return this.status === 'completed' || this.status === 'failed'
  }

  merge(report: Json, source: CallReport['source']): void {
    const content = readCallContent(report.content)
    const title = asString(report.title)
    const rawInput = inputOf(report.rawInput)
    this.kind = KINDS.find((kind) => kind === report.kind) ?? this.kind
    this.#name = asString(report.name) ?? this.#name
    if (source !== 'permission') this.status = STATUSES.find((status) => status === report.status) ?? this.status

    const facts =
      this.#dialect.readCall?.({
        source,
        id: this.#id,
        name: this.#name,
        kind: this.kind,
        status: this.status,
        title,
        input: rawInput,
        rawOutput: report.rawOutput,
        text: content.text,
        meta: asObject(report._meta),
      }) ?? {}
    this.#mergeFacts({ ...facts, title: facts.title ?? title })
    const input = { ...rawInput, ...facts.input }
    this.#mergeInput(input, source)

    const locations = asArray(report.locations).flatMap((location) => asString(asObject(location).path) ?? [])
    if (locations[0]) this.location = clipText(locations[0], this.#mask, LIMITS.pathLength)
    this.#addPaths([...locations, ...content.diffs.map(({ path }) => path), ...readPaths(input)])

    if (source === 'permission') {
      this.explanation = content.text && clipText(content.text, this.#mask)
      this.output.setDiffs(content.diffs)
    } else {
      this.output.merge(report, content, facts)
    }
  }

  #mergeFacts({ name, title, kind, inputIsFinal, caveat, mcpTool, parent, subagent, todos }: CallFacts): void {
    if (title) this.#title = clipTitle(title, this.#mask)
    this.#name = name ?? this.#name
    this.kind = kind ?? this.kind
    this.inputIsFinal ||= inputIsFinal === true
    this.caveat = caveat ?? this.caveat
    this.mcpTool = mcpTool ?? this.mcpTool
    this.parent = parent ?? this.parent
    if (todos) this.todos = readTodos(todos, this.#mask)
    if (subagent) {
      const label = subagent.label ? clipTitle(subagent.label, this.#mask) : this.subagent?.label
      this.subagent = { label, marks: subagent.marks ?? this.subagent?.marks }
    }
  }

  /** An update replaces the arguments. A permission request may hold only some of them, so it adds. */
  #mergeInput(reported: Json, source: CallReport['source']): void {
    const input = clipInput(reported, this.#mask)
    if (Object.keys(input).length === 0) return
    const added = source === 'permission' && JSON.stringify(this.input).length <= LIMITS.input
    this.input = added ? { ...this.input, ...input } : input
  }

  #addPaths(paths: readonly string[]): void {
    for (const path of paths) {
      if (this.paths.size >= LIMITS.paths || path.length > LIMITS.pathLength) this.pathsAreComplete = false
      else if (path !== '') this.paths.add(path)
    }
  }
}

function inputOf(rawInput: unknown): Json {
  if (rawInput === undefined || rawInput === null) return {}
  return typeof rawInput === 'object' && !Array.isArray(rawInput) ? (rawInput as Json) : { input: rawInput }
}
