import { readdirSync, readFileSync } from 'node:fs'
import { findDialect } from '@dsh-llm-acp/dialects'
import { createSessionMemory, createTranslator } from '../src/index.ts'

const folder = new URL('traces/', import.meta.url)

export const TRACES = readdirSync(folder).filter((name) => name.endsWith('.jsonl'))

/**
 * Plays a recording, and returns each prompt with its events and its end. Approvals, warnings and unapproved changes
 * are among the events. With `generic`, the agent is not recognised.
 */
export function replay(name, { generic = false, ...options } = {}) {
  const turns = []
  let dialect, memory, translator, subject, cancelledByHost

  function start(prompt) {
    const events = []
    turns.push({ prompt, events })
    cancelledByHost = false
    translator = createTranslator({
      dialect,
      memory,
      name: dialect.id,
      emit: (event) => events.push(event),
      onWarning: (text) => events.push({ type: 'warning', text }),
      onUnapprovedChange: ({ paths }) => events.push({ type: 'unapproved', text: paths.join() }),
      ...options,
    })
  }

  for (const line of readFileSync(new URL(name, folder), 'utf8').trim().split('\n')) {
    const { agentInfo, prompt, update, permission, decision, request, cancel, response } = JSON.parse(line)
    if (agentInfo) {
      dialect = findDialect({ command: 'wrapper', handshake: generic ? {} : { agentInfo } })
      memory = createSessionMemory()
    }
    if (prompt) start(prompt)
    if (update?.toolCallId && turns.at(-1)?.end) start('(between prompts)')
    if (update) translator?.update(update)
    if (request) translator?.extension({ method: request, params: {}, isRequest: true })
    if (permission) {
      subject = translator.permission(permission)
      turns.at(-1).events.push({ type: 'ask', subject })
    }
    if (decision) {
      turns.at(-1).events.findLast(({ type }) => type === 'ask').decision = decision
      subject.decide(decision)
    }
    if (cancel) {
      cancelledByHost = true
      translator.interrupt()
    }
    if (response) turns.at(-1).end = translator.end({ response, cancelledByHost })
  }
  return turns
}
