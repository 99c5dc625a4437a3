import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createStepEncoder } from '../src/index.ts'
import { startTurn } from './start-turn.ts'

const commands = fc.constantFrom('other', 'claude-agent-acp', 'codex-acp', 'gemini', 'qwen', 'opencode', 'devin')
const id = fc.constantFrom('a', 'b', 'c', '', '__proto__')
const word = fc.string({ maxLength: 6 })
const some = (fields) => fc.record(fields, { requiredKeys: [] })

/** Steps in the protocol's shape, with `field` applied to every field's values. */
function stepsOf(field) {
  const record = (fields) => field(some(Object.fromEntries(Object.entries(fields).map(([k, v]) => [k, field(v)]))))
  const list = (item) => fc.array(item, { maxLength: 2 })
  const entries = list(record({ content: word, status: fc.constantFrom('pending', 'completed') }))
  const block = record({ type: fc.constantFrom('text', 'image', 'resource', 'resource_link'), text: word, uri: word })
  const call = record({
    title: fc.constantFrom('task', 'todowrite', 'bash', ''),
    kind: fc.constantFrom('read', 'edit', 'execute', 'search', 'fetch', 'other'),
    status: fc.constantFrom('pending', 'in_progress', 'completed', 'failed'),
    rawInput: record({ command: word, file_path: word, content: word, pattern: word, url: word, todos: entries }),
    rawOutput: record({ output: word, exitCode: fc.nat(2), type: fc.constant('shell_result') }),
    locations: list(record({ path: word })),
    content: list(record({ type: fc.constantFrom('diff', 'content'), path: word, newText: word, content: block })),
    _meta: record({
      toolName: fc.constantFrom('agent', 'mcp__harness__tool'),
      claudeCode: record({ toolName: fc.constantFrom('Agent', 'Bash', 'mcp__harness__tool') }),
      terminal_output: record({ data: word }),
      is_mcp_tool_call: fc.boolean(),
      'cognition.ai/inferenceToolName': fc.constantFrom('exec', 'run_subagent'),
      'cognition.ai/subagent_context': record({ parentAgentId: id }),
    }),
  })
  const kinds = fc.constantFrom('agent_thought_chunk', 'plan', 'plan_update', 'usage_update', 'notice', 'novel')
  const other = record({ sessionUpdate: kinds, content: block, entries, used: fc.nat(), title: word })
  return fc.array(
    fc.oneof(
      fc.tuple(fc.constant('say'), word),
      fc.tuple(fc.constantFrom('call', 'update'), id, call),
      fc.tuple(fc.constant('update'), id, call),
      fc.tuple(fc.constant('ask'), id, call, fc.constantFrom('allowed', 'rejected', undefined)),
      fc.tuple(fc.constant('release')),
      fc.tuple(
        fc.constant('raw'),
        other.filter((update) => update?.sessionUpdate !== 'agent_message_chunk'),
      ),
    ),
    { maxLength: 25, size: 'max' },
  )
}

const REQUIRED = {
  read: ['file_path'],
  write: ['file_path', 'content'],
  edit: ['file_path', 'old_string', 'new_string'],
  bash: ['command', 'description'],
  grep: ['pattern'],
  web_fetch: ['url'],
  other: [],
}

function checkTurn(command, steps, stopReason) {
  const turn = startTurn({ command, bridge: { server: 'harness', tools: ['tool'] } })
  let said = ''
  for (const [action, first, second, decision] of steps) {
    if (action === 'say') said += first
    if (action === 'raw') turn.translator.update(first)
    else if (action === 'release') turn.translator.release(turn.events.findLast(({ call }) => call)?.call.id)
    else {
      const subject = turn[action](first, second)
      if (decision) subject.decide(decision)
    }
  }
  const { finish, usage } = turn.end(stopReason)

  const textOf = ({ type, text }) => (type === 'text' ? text : '')
  expect(turn.events.map(textOf).join('')).toBe(said)
  checkCards(turn.events)
  const encoder = createStepEncoder()
  const chunks = turn.events.flatMap((event) => {
    if (event.type === 'tool-call') return encoder.toolCall({ ...event.call, name: event.call.card })
    return event.type === 'text' || event.type === 'reasoning' ? encoder.content(event) : []
  })
  checkChunks([...chunks, ...encoder.finish(finish, usage)])
}

function checkCards(events) {
  const seen = new Set()
  const open = new Set()
  for (const { call, result, id: closed } of events) {
    if (call) {
      expect(call.id).toMatch(/^\w{1,40}$/)
      expect(seen.has(call.id)).toBe(false)
      for (const key of REQUIRED[call.card]) expect(call.arguments[key]).toBeTypeOf('string')
      seen.add(call.id)
      open.add(call.id)
    }
    if (result) expect([open.delete(closed), typeof result.text]).toEqual([true, 'string'])
  }
  expect(open.size).toBe(0)
}

function checkChunks(chunks) {
  let open
  let next = 0
  for (const chunk of chunks) {
    if (chunk.type === 'block-start') {
      expect([open, chunk.index]).toEqual([undefined, next++])
      open = { index: chunk.index, type: chunk.blockType, body: '' }
    } else if (chunk.type === 'block-end') {
      expect({ index: chunk.index, type: chunk.block.type, body: chunk.block.text ?? chunk.block.arguments }).toEqual(
        open,
      )
      open = undefined
    } else if (chunk.type.endsWith('-delta')) {
      expect([chunk.index, chunk.type]).toEqual([open.index, `${open.type}-delta`])
      open.body += chunk.text ?? chunk.argumentsDelta
    } else {
      expect(open).toBeUndefined()
    }
  }
  expect(chunks.findIndex(({ type }) => type === 'finish')).toBe(chunks.length - 1)
}

const stopReasons = fc.constantFrom('end_turn', 'cancelled', 'refusal')

test('any sequence of updates keeps the text, pairs every card and encodes to valid chunks', async () => {
  const steps = stepsOf((values) => values)
  await fc.assert(fc.property(commands, steps, stopReasons, checkTurn), { seed: 1, numRuns: 500 })
})

test('so does one with arbitrary JSON in any field', async () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 }))
  const steps = stepsOf((values) => fc.oneof({ arbitrary: values, weight: 3 }, junk))
  await fc.assert(fc.property(commands, steps, junk, checkTurn), { seed: 2, numRuns: 500 })
})
