import { describe, expect, test } from 'vitest'
import { replay, TRACES } from './replay.ts'
import { createDescriber } from './start-turn.ts'

/** Lists each prompt of a recording with all that came of it. */
function linesOf(name, options) {
  return replay(name, options).flatMap(({ prompt, events, end }) => {
    const describeEvent = createDescriber()
    const lines = events.flatMap((event) => {
      if (event.type !== 'ask') return event.type === 'usage' ? [] : describeEvent(event)
      const { bridged, summary, editedPaths } = event.subject
      return bridged ? 'ask bridged' : `ask ${JSON.stringify(summary)} [${editedPaths}]`
    })
    const { input = '-', cachedRead = '-', output = '-' } = end?.usage?.totals ?? {}
    const usage = `${end?.usage?.inputTokens ?? '-'} in context; ${input} fresh, ${cachedRead} cached, ${output} out`
    return [`> ${prompt}`, ...lines, ...(end ? [`${end.finish.kind} ${usage}`] : []), '']
  })
}

test.each(TRACES)('%s', async (name) => {
  await expect(linesOf(name).join('\n')).toMatchFileSnapshot(`traces/${name.replace('.jsonl', '.txt')}`)
})

describe.each([
  ['claude', false],
  ['codex', false],
  ['gemini', false],
  ['qwen', false],
  ['opencode', false],
  ['copilot', false],
  ['kimi', false],
  ['claude', true],
  ['qwen', true],
  ['opencode', true],
  ['copilot', true],
  ['kimi', true],
])('%s, generic: %s', (agent, generic) => {
  test('a bridged call makes no card', () => {
    const replayWith = (server, tool) => linesOf(`${agent}-mcp.jsonl`, { generic, bridge: { server, tools: [tool] } })
    const lines = replayWith('probe', 'echo_text')
    expect(lines).toContain('ask bridged')
    expect(lines.filter((line) => /^(call|succeeded).*ping/.test(line))).toEqual([])
    expect(replayWith('harness', 'echo_text')).not.toContain('ask bridged')
    expect(replayWith('probe', 'echo')).not.toContain('ask bridged')
  })
})
