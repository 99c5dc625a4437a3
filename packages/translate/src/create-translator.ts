import { defineTexts, revealControls, toText } from '@dsh-llm-acp/base'
import { asObject, asString, type Json } from '@dsh-llm-acp/dialects'
import { CallTracker } from './calls/call-tracker.ts'
import { clipText, clipTitle } from './clip.ts'
import { finishOf } from './finish-of.ts'
import { Paragraphs } from './paragraphs.ts'
import { readBlock, readTodos } from './read-content.ts'
import { createSessionMemory, type SessionMemory } from './session-memory.ts'
import { Timeline } from './timeline.ts'
import type { Translator, TranslatorSettings } from './translator-types.ts'
import type { Todo } from './turn-event.ts'
import { UsageMeter } from './usage-meter.ts'

export interface TranslatorOptions extends TranslatorSettings {
  /** Shared by the translators of one agent session, so that each knows the calls, tasks and totals before it. */
  memory?: SessionMemory
}

const TEXTS = defineTexts({
  unsupportedRequest: {
    en: '{name} asked for "{method}", which is not supported here',
    zh: '{name} 请求了“{method}”，此处不支持该请求',
  },
})

/** Updates about the session rather than the turn. */
const SESSION_UPDATES = new Set<unknown>([
  'user_message_chunk',
  'available_commands_update',
  'current_mode_update',
  'config_option_update',
  'session_info_update',
  'compaction_update',
  'compaction_summary_chunk',
])

/** Creates the translator for one prompt. It accepts updates of any shape, and skips those that it cannot read. */
export function createTranslator(options: TranslatorOptions): Translator {
  const { dialect, name, emit, mask = String, memory = createSessionMemory() } = options
  /** For the agent's words in a notice, a warning or an error. */
  const inert = (text: string): string => revealControls(mask(text))
  const timeline = new Timeline(emit)
  const paragraphs = new Paragraphs(memory)
  const calls = new CallTracker(options, {
    timeline,
    memory,
    mask,
    onTodos: showTodos,
    onCall: () => paragraphs.interrupt(),
  })
  const meter = new UsageMeter((usage) => emit({ type: 'usage', usage }))
  const refusedMethods = new Set(dialect.optionalRequests)
  let shownTodos: string | undefined
  let warning: string | undefined
  let empty = true
  let isOver = false

  function translate(update: Json): void {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
        return chunk('text', update)
      case 'agent_thought_chunk':
        return chunk('reasoning', update)
      case 'tool_call':
      case 'tool_call_update':
        if (typeof update.toolCallId !== 'string') return skip('a tool call without an id')
        warning = undefined
        return calls.update(update.toolCallId, update, update.sessionUpdate)
      case 'plan':
        return plan(update.entries)
      case 'plan_update': {
        const { type, entries } = asObject(update.plan)
        return type === 'items' ? plan(entries) : undefined
      }
      case 'plan_removed':
        return plan([])
      case 'usage_update':
        return meter.update(update)
      case 'notice':
        return notice(
          [update.title, update.description].flatMap((part) => asString(part) ?? []).join(': '),
          update.severity,
        )
      default:
        if (SESSION_UPDATES.has(update.sessionUpdate)) return
        return skip(`an unknown update, "${clipTitle(asString(update.sessionUpdate) ?? '', inert)}"`)
    }
  }

  function chunk(type: 'text' | 'reasoning', update: Json): void {
    const block = asObject(update.content)
    const content = readBlock(block)
    if (content === undefined) return skip('a chunk with malformed content')

    const meta = update._meta ? asObject(update._meta) : undefined
    const facts = dialect.readChunk?.(asString(content) ?? '', meta)
    const isHidden = facts?.role === 'hidden' || Boolean(meta?.parentToolCallId)
    if (meta) meter.addCall(meta.usage, isHidden)
    if (content === '' || isHidden) return
    if (facts?.role === 'notice' && typeof content === 'string') return notice(facts.text ?? content, facts.severity)

    empty = false
    if (type === 'reasoning' && options.emitReasoning === false) return
    if (typeof content !== 'string') {
      paragraphs.interrupt()
      return timeline.content({ type: 'image', image: content })
    }
    const text = block.type === 'text' ? content : `\n\n${content}\n\n`
    timeline.content({ type, text: paragraphs.open(type, text, asString(update.messageId)) })
  }

  function notice(words: string, level: unknown): void {
    const text = clipText(words.trim(), inert)
    if (text === '') return
    const severity = level === 'warning' || level === 'error' ? level : 'info'
    if (severity !== 'info') warning = text
    empty = false
    timeline.note({ type: 'notice', severity, text: toText(text) })
  }

  function plan(entries: unknown): void {
    const todos = readTodos(entries, mask)
    if (todos) showTodos(todos)
    else skip('a plan with an invalid entry')
  }

  function showTodos(todos: Todo[]): void {
    empty = false
    const key = JSON.stringify(todos)
    if (key === shownTodos) return
    shownTodos = key
    emit({ type: 'plan', todos })
  }

  function skip(what: string): void {
    options.onWarning?.(`${name} sent ${what}; it was skipped.`)
  }

  return {
    update(update) {
      if (!isOver) translate(asObject(update))
    },

    trail(update) {
      const { sessionUpdate, toolCallId } = asObject(update)
      const isAboutCall = sessionUpdate === 'tool_call_update' && memory.calls.isRunning(toolCallId)
      if (!isOver && (isAboutCall || sessionUpdate === 'notice')) translate(asObject(update))
    },

    permission(request) {
      return calls.permission(asObject(request.toolCall))
    },

    extension({ method, params, isRequest }) {
      if (isOver) return
      if (!isRequest) {
        const progress = options.emitProgress ? dialect.progress?.(method, asObject(params)) : undefined
        if (progress) timeline.aside(clipText(progress, inert))
      } else if (!refusedMethods.has(method)) {
        refusedMethods.add(method)
        const text = TEXTS.unsupportedRequest({ name, method: clipTitle(method, inert) })
        timeline.note({ type: 'notice', severity: 'warning', text })
      }
    },

    terminal(terminalId, report) {
      if (!isOver) calls.terminal(terminalId, report)
    },

    breakParagraph: () => paragraphs.break(),
    release: (callId) => calls.release(callId),
    interrupt: () => calls.interrupt(),

    end(outcome) {
      const finish = finishOf(outcome, { name, mask: inert, sawRejection: calls.sawRejection, warning })
      isOver = true
      calls.closeAll(finish.kind === 'aborted' || finish.kind === 'error')
      if ('response' in outcome) {
        meter.finish(asObject(outcome.response).usage, dialect.usage === 'session' ? memory : undefined)
      }
      const { calledTools } = calls
      return { finish, usage: meter.usage, empty: empty && !calledTools, calledTools }
    },
  }
}
