import { readdirSync, readFileSync } from 'node:fs'
import { findDialect } from '@dsh-llm-acp/dialects'
import { expect, test } from 'vitest'
import { createTranslator } from '../src/index.ts'
import { describeEvent } from './start-turn.ts'

const folder = new URL('traces/', import.meta.url)
const traces = readdirSync(folder).filter((name) => name.endsWith('.jsonl'))

/** Plays a recording, and lists each prompt with all that came of it. */
function replay(name, options) {
  const lines = []
  let dialect, translator, subject, cancelledByHost
  for (const line of readFileSync(new URL(name, folder), 'utf8').trim().split('\n')) {
    const { agentInfo, prompt, update, permission, decision, request, cancel, response } = JSON.parse(line)
    if (agentInfo) dialect = findDialect({ command: 'wrapper', handshake: { agentInfo } })
    if (prompt) {
      lines.push(`> ${prompt}`)
      cancelledByHost = false
      translator = createTranslator({
        dialect,
        name: dialect.id,
        emit: (event) => lines.push(describeEvent(event)),
        onWarning: (warning) => lines.push(`warning ${warning}`),
        onUnapprovedChange: ({ paths }) => lines.push(`unapproved ${paths}`),
        ...options,
      })
    }
    if (update) translator?.update(update)
    if (request) translator?.extension({ method: request, params: {}, isRequest: true })
    if (permission) {
      subject = translator.permission(permission)
      lines.push(subject.bridged ? 'ask bridged' : `ask ${JSON.stringify(subject.summary)} [${subject.editedPaths}]`)
    }
    if (decision) subject.decide(decision)
    if (cancel) cancelledByHost = true
    if (response) {
      const { finish, usage } = translator.end({ response, cancelledByHost })
      lines.push(`${finish.kind} ${usage?.inputTokens ?? '-'} in, ${usage?.outputTokens ?? '-'} out`, '')
    }
  }
  return lines
}

test.each(traces)('%s', async (name) => {
  await expect(replay(name).join('\n')).toMatchFileSnapshot(`traces/${name.replace('.jsonl', '.txt')}`)
})

test.each(['claude', 'codex', 'gemini', 'qwen', 'opencode'])('a bridged call of %s makes no card', (agent) => {
  const replayWith = (server, tool) => replay(`${agent}-mcp.jsonl`, { bridge: { server, tools: [tool] } })
  const lines = replayWith('probe', 'echo_text')
  expect(lines).toContain('ask bridged')
  expect(lines.filter((line) => /^(call|result).*ping/.test(line))).toEqual([])
  expect(replayWith('harness', 'echo_text')).not.toContain('ask bridged')
  expect(replayWith('probe', 'echo')).not.toContain('ask bridged')
})
