import type { ToolCallStatus, ToolKind } from '@agentclientprotocol/sdk'
import { compact } from '@dsh-llm-acp/base'
import {
  asArray,
  asObject,
  asString,
  type CallFacts,
  type CallReport,
  type Json,
  type Subagent,
} from '@dsh-llm-acp/dialects'
import { clipInput, clipText, clipTitle, type Mask } from '../clip.ts'
import { LIMITS } from '../limits.ts'
import { readCallContent, readTodos, type CallContent } from '../read-content.ts'
import type { TranslatorSettings } from '../translator-types.ts'
import type { FileDiff, Todo } from '../turn-event.ts'
import { CallOutput } from './call-output.ts'
import { argumentsInText, genericFacts } from './generic-facts.ts'
import { commandOf, diffsOf, pathsOf } from './read-arguments.ts'

/** From the most harmless to the least. A call only ever moves along this list; `other` says nothing. */
const KINDS = ['other', 'think', 'read', 'search', 'fetch', 'switch_mode', 'edit', 'move', 'delete', 'execute'] as const
const STATUSES = ['pending', 'in_progress', 'completed', 'failed'] as const
const KEPT = { text: LIMITS.kept, input: LIMITS.kept }

/** All that the agent has said about one tool call, bounded. Its arguments, paths and diffs are not masked. */
export class AgentCall {
  kind: ToolKind = 'other'
  status: ToolCallStatus = 'pending'
  input: Json = {}
  /** Each different command that a report gave. */
  commands: string[] = []
  /** The first location, which stands in for a missing path argument. */
  location: string | undefined
  /** The explanation that came with the latest permission request. */
  explanation: string | undefined
  /** The title of its first report. With many agents that is the tool's name. */
  firstTitle: string | undefined
  /** The latest value of each fact that lasts. */
  facts: Pick<CallFacts, 'name' | 'caveat' | 'mcpTool' | 'parent' | 'plan' | 'background' | 'inputIsFinal'> = {}
  subagent: Subagent | undefined
  todos: Todo[] | undefined
  /** Whether the agent reports arguments at all, even empty ones. */
  reportsInput = false
  /** `false` once arguments, diffs or paths were too large to keep. */
  isWhole = true
  readonly sources = new Set<CallReport['source']>()
  readonly output: CallOutput
  /** Every path that any report named. */
  readonly paths = new Set<string>()
  readonly terminalIds = new Set<string>()
  /** The text of each file that it overwrites, or else its size in bytes, where the host has supplied it. */
  originals: ReadonlyMap<string, string | number> = new Map()
  readonly #options: TranslatorSettings
  readonly #mask: Mask
  #title: string | undefined
  #diffs: FileDiff[] = []

  constructor(options: TranslatorSettings) {
    this.#options = options
    this.#mask = options.mask ?? String
    this.output = new CallOutput(options)
  }

  /** Not masked. */
  get title(): string {
    return this.#title ?? this.facts.name ?? this.kind
  }

  get hasEnded(): boolean {
    return this.status === 'completed' || this.status === 'failed'
  }

  /** The latest that were reported, since agents leave them out of their last update; else those in the arguments. */
  get diffs(): FileDiff[] {
    const diffs = this.#diffs.length > 0 || this.kind !== 'edit' ? this.#diffs : diffsOf(this.input, this.location)
    return diffs.map((diff) => ({ ...diff, oldText: diff.oldText ?? asString(this.originals.get(diff.path)) ?? null }))
  }

  merge(id: string, report: Json, source: CallReport['source']): void {
    const content = readCallContent(report.content)
    const status = source === 'permission' ? undefined : STATUSES.find((known) => known === report.status)
    // A start that comes after an update, or a step back in status, is an old report that was overtaken.
    const isStale = source === 'tool_call' && this.sources.has('tool_call_update')
    const isLate = this.hasEnded && status !== this.status
    if (status && !this.hasEnded && status !== 'pending') this.status = status
    this.#raiseKind(report.kind, content.diffs)

    const rawInput = this.#readInput(report, content, source)
    const title = asString(report.title)
    const facts = this.#readFacts({
      source,
      id,
      name: asString(report.name) ?? this.facts.name,
      kind: this.kind,
      status: this.status,
      title,
      input: rawInput,
      rawOutput: report.rawOutput,
      text: content.text,
      meta: asObject(report._meta),
    })
    if (this.sources.size === 0 && title) this.firstTitle = clipTitle(title, String)
    this.sources.add(source)
    const named = facts.title ?? title
    if (named && !(isStale && this.#title)) this.#title = this.#keep({ named }).named
    this.#mergeFacts(facts)
    const input = { ...rawInput, ...facts.input }
    this.#mergeInput(input, isStale || isLate ? 'older' : source === 'permission' ? 'partial' : 'whole')

    const locations = asArray(report.locations).flatMap((location) => asString(asObject(location).path) ?? [])
    if (locations[0]) this.location = this.#keep({ path: locations[0] }).path
    this.#addPaths([...locations, ...content.diffs.map(({ path }) => path), ...pathsOf(input)])
    if (content.diffs.length > 0 && !(isLate && this.#diffs.length > 0)) {
      this.#diffs = this.#keepDiffs(content.diffs)
    }

    if (source === 'permission') {
      this.explanation = content.text && this.#keep({ text: content.text }).text
      return
    }
    for (const terminalId of content.terminalIds)
      if (this.terminalIds.size < LIMITS.carried) this.terminalIds.add(terminalId)
    // Until a call has run, its content may only repeat its arguments, or one of them such as its description.
    const mayRepeat = content.text !== undefined && status !== 'completed' && status !== 'failed'
    if (mayRepeat && [JSON.stringify(this.input), ...Object.values(this.input)].includes(content.text)) {
      content.text = undefined
    }
    const stage = isLate ? 'late' : this.hasEnded ? 'ended' : source === 'tool_call' ? 'starting' : 'running'
    this.output.merge(report, content, facts, stage)
  }

  /** A report's arguments. If they are JSON text in its content, that text is taken out. */
  #readInput(report: Json, content: CallContent, source: CallReport['source']): Json {
    const rawInput = inputOf(report.rawInput)
    const isOver = report.status === 'completed' || report.status === 'failed'
    const isFirst = !this.sources.has('tool_call') && (source === 'tool_call' || report.status === 'pending')
    const mayStream = !isOver && source !== 'permission' && !hasFields(rawInput) && (isFirst || this.reportsInput)
    const streamed = mayStream && !hasFields(this.input) ? argumentsInText(content.text) : undefined
    this.reportsInput ||= streamed !== undefined || report.rawInput !== undefined
    if (streamed) content.text = undefined
    return streamed ?? rawInput
  }

  #raiseKind(reported: unknown, diffs: readonly FileDiff[]): void {
    const rank = (kind: unknown): number => KINDS.findIndex((known) => known === kind)
    this.kind = KINDS[Math.max(rank(this.kind), rank(reported))]!
    if (diffs.length > 0 && (this.kind === 'read' || this.kind === 'search')) this.kind = 'edit'
  }

  #readFacts(report: CallReport): CallFacts {
    return { ...compact(genericFacts(report)), ...compact(this.#options.dialect.readCall?.(report) ?? {}) }
  }

  #mergeFacts(facts: CallFacts): void {
    const { name, caveat, mcpTool, parent, plan, background, inputIsFinal, kind, subagent, todos } = facts
    const lasting = { name, caveat, mcpTool, parent, plan, background, inputIsFinal: inputIsFinal || undefined }
    this.facts = { ...this.facts, ...this.#keep(lasting) }
    this.kind = kind ?? this.kind
    if (todos) this.todos = readTodos(todos, this.#mask)
    if (subagent) this.subagent = { ...this.subagent, ...this.#keep(subagent) }
  }

  /** An update replaces the arguments. A permission request may hold only some of them, so it adds. */
  #mergeInput(reported: Json, mode: 'whole' | 'partial' | 'older'): void {
    if (!hasFields(reported)) return
    const merged = mode === 'older' ? { ...reported, ...this.input } : { ...this.input, ...compact(reported) }
    this.input = this.#keep(mode === 'whole' ? reported : merged)

    const command = commandOf(this.input)
    // An agent may shorten a command in one report, and mark that with dots.
    if (!command || this.commands.some((known) => known.includes(command.replace(/(…|\.{3})$/, '')))) return
    const others = this.commands.filter((known) => !command.includes(known.replace(/(…|\.{3})$/, '')))
    this.commands = [...others.slice(0, 2), command]
  }

  #addPaths(paths: readonly string[]): void {
    for (const path of paths) {
      if (this.paths.size >= LIMITS.paths || path.length > LIMITS.pathLength) this.isWhole = false
      else if (path !== '') this.paths.add(path)
    }
  }

  /** Once the limit is reached, further diffs keep only their ends. */
  #keepDiffs(diffs: readonly FileDiff[]): FileDiff[] {
    let room: number = LIMITS.kept
    const keep = (text: string): string => {
      const limit = Math.max(room, LIMITS.title)
      room -= text.length
      this.isWhole &&= text.length <= limit
      return text.length <= limit ? text : clipText(text, this.#mask, limit)
    }
    this.isWhole &&= diffs.length <= LIMITS.paths
    return diffs.slice(0, LIMITS.paths).map(({ path, oldText, newText }) => ({
      path: keep(path),
      oldText: oldText && keep(oldText),
      newText: keep(newText),
    }))
  }

  /** A copy of bounded size, without `undefined` fields. Only text that is cut is masked, as a cut may split a secret. */
  #keep<Fields extends object>(fields: Fields): Fields {
    const { input, isWhole } = clipInput(
      fields as Json,
      (text) => (text.length > LIMITS.kept ? this.#mask(text) : text),
      KEPT,
    )
    this.isWhole &&= isWhole
    return input as Fields
  }
}

export function inputOf(rawInput: unknown): Json {
  if (rawInput === undefined || rawInput === null) return {}
  return typeof rawInput === 'object' && !Array.isArray(rawInput) ? (rawInput as Json) : { input: rawInput }
}

export function hasFields(object: Json): boolean {
  return Object.keys(object).length > 0
}
