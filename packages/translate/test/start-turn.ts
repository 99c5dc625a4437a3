import { findDialect } from '@dsh-llm-acp/dialects'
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
    lines: () => events.map(describeEvent),
  }
}

/** One line for an event, with a call's id shortened to its number. */
export function describeEvent(event) {
  switch (event.type) {
    case 'tool-call':
      return `call ${event.call.id.split('_').at(-1)} ${event.call.card} ${JSON.stringify(event.call.arguments)}`
    case 'tool-result': {
      const { isError, text, ...rest } = event.result
      const details = Object.keys(rest).length > 0 ? ` ${JSON.stringify(rest)}` : ''
      return `${isError ? 'error' : 'result'} ${event.id.split('_').at(-1)} ${JSON.stringify(text)}${details}`
    }
    default:
      return `${event.type} ${JSON.stringify(event.text ?? event.todos ?? event.image)}`
  }
}
