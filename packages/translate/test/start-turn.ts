import { findDialect } from '@dsh-llm-acp/dialects'
import { resultText } from '../src/chunks/index.ts'
import { createTranslator } from '../src/index.ts'

/** A translator with everything that it reports collected, and short ways to feed it. */
export function startTurn({ command = 'some-agent', ...options } = {}) {
  const events = []
  const warnings = []
  const changes = []
  const translator = createTranslator({
    dialect: findDialect({ command }),
    name: 'Agent',
    emit: (event) => events.push(event),
    onWarning: (warning) => warnings.push(warning),
    onUnapprovedChange: (change) => changes.push(change),
    ...options,
  })
  return {
    translator,
    events,
    warnings,
    changes,
    say: (text, _meta) =>
      translator.update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text }, _meta }),
    call: (toolCallId, fields) => translator.update({ sessionUpdate: 'tool_call', toolCallId, ...fields }),
    update: (toolCallId, fields) => translator.update({ sessionUpdate: 'tool_call_update', toolCallId, ...fields }),
    ask: (toolCallId, fields) => translator.permission({ toolCall: { toolCallId, ...fields }, options: [] }),
    end: (stopReason = 'end_turn', cancelledByHost = false) =>
      translator.end({ response: { stopReason }, cancelledByHost }),
    lines: () => events.map(createDescriber()),
  }
}

/** Returns a function that gives one line for an event. Cards are numbered in the order in which they appear. */
export function createDescriber() {
  const ids = []
  const number = (id) => ids.indexOf(id) + 1 || ids.push(id)
  return (event) => {
    switch (event.type) {
      case 'tool-call': {
        const { id, card, arguments: input, parent } = event.call
        return `call ${number(id)} ${card} ${JSON.stringify(input)}${parent ? ` in ${parent}` : ''}`
      }
      case 'tool-output':
        return `output ${number(event.id)} ${JSON.stringify(event.text)}`
      case 'tool-result': {
        const { outcome, exitCode, diffs, images } = event.result
        const details = JSON.stringify({ exitCode, diffs, images }).replace(/^\{\}$/, '')
        return `${outcome} ${number(event.id)} ${JSON.stringify(resultText(event.result))} ${details}`.trimEnd()
      }
      case 'notice':
        return `${event.severity} ${JSON.stringify(event.text.en)}`
      case 'task':
        return `${event.task.kind} ${event.task.state} ${JSON.stringify(event.task.label)}`
      default:
        return `${event.type} ${JSON.stringify(event.text ?? event.todos ?? event.image ?? event.usage)}`
    }
  }
}
