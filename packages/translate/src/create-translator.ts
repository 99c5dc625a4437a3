import { asObject, asString, type Json } from '@dsh-llm-acp/dialects'
import { CallTracker } from './call-tracker.ts'
import { clipText, clipTitle } from './clip.ts'
import { finishOf } from './finish-of.ts'
import { readBlock } from './read-content.ts'
import { readTodos } from './read-todos.ts'
import { Timeline } from './timeline.ts'
import type { Translator, TranslatorOptions } from './translator-types.ts'
import type { Todo } from './turn-event.ts'
import { UsageMeter } from './usage-meter.ts'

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
  const { dialect, name, emit, mask = String } = options
  const timeline = new Timeline(emit)
  const calls = new CallTracker(options, { timeline, mask, onTodos: showTodos })
  const usage = new UsageMeter()
  const refusedMethods = new Set(dialect.optionalRequests)
  let shownTodos: string | undefined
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
        empty = false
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
        return usage.setUsed(update.used)
      case 'notice':
        return notice([update.title, update.description].flatMap((part) => asString(part) ?? []).join(': '))
      default:
        if (SESSION_UPDATES.has(update.sessionUpdate)) return
        return skip(`an unknown update, "${clipTitle(asString(update.sessionUpdate) ?? '', mask)}"`)
    }
  }

  function chunk(type: 'text' | 'reasoning', update: Json): void {
    const block = asObject(update.content)
    const content = readBlock(block)
    if (content === undefined) return skip('a chunk with malformed content')

    const facts = dialect.readChunk?.(asString(content) ?? '', update._meta ? asObject(update._meta) : undefined)
    if (facts) usage.addOutput(facts.outputTokens)
    if (content === '' || facts?.role === 'hidden') return
    if (facts?.role === 'notice' && typeof content === 'string') return notice(content)

    empty = false
    if (type === 'reasoning' && options.emitReasoning === false) return
    if (typeof content !== 'string') timeline.content({ type: 'image', image: content })
    else timeline.content({ type, text: block.type === 'text' ? content : `\n\n${content}\n\n` })
  }

  function notice(text: string): void {
    if (text.trim() === '') return
    empty = false
    timeline.note(`[${clipText(text.trim(), mask)}]`)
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

    permission(request) {
      empty = false
      return calls.permission(asObject(request.toolCall))
    },

    extension({ method, params, isRequest }) {
      if (isOver) return
      if (!isRequest) {
        const progress = options.emitProgress ? dialect.progress?.(method, asObject(params)) : undefined
        if (progress) timeline.note(clipText(progress, mask))
      } else if (!refusedMethods.has(method)) {
        refusedMethods.add(method)
        timeline.note(`[${name} asked for "${clipTitle(method, mask)}", which is not supported here]`)
      }
    },

    release: (callId) => calls.release(callId),

    end(outcome) {
      const finish = finishOf(outcome, { name, mask, sawRejection: calls.sawRejection })
      isOver = true
      calls.closeAll(finish.kind === 'aborted' || finish.kind === 'error')
      return { finish, usage: usage.read('response' in outcome ? asObject(outcome.response).usage : undefined), empty }
    },
  }
}
