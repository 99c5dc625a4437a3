import { expect, test } from 'vitest'
import { HiddenValues } from './hidden-values.ts'
import { maskTraffic } from './mask-traffic.ts'

function mask(kind, texts, value = '') {
  const values = new HiddenValues()
  values.add('MY_CONF', value)
  const entries = texts.map((text, seq) => ({ seq, time: 0, kind, text }))
  return maskTraffic(entries, values).map(({ text }) => text)
}

test('no MCP value is left in a sent line, wherever the line is cut', () => {
  const headers = [{ name: 'X-Team', value: 'Z"Z\\Z' }]
  const line = JSON.stringify({ params: { mcpServers: [{ headers }, { env: [{ name: 'ROOT', value: 'ZZ' }] }] } })
  for (let end = 0; end <= line.length; end++) {
    expect(mask('sent', [`${line.slice(0, end)}… (more)`])[0]).not.toContain('Z')
  }
  expect(JSON.parse(mask('sent', [line])[0]).params.mcpServers[0].headers).toEqual([{ name: 'X-Team', value: '••••' }])
})

test.each([
  ['stderr', (text) => text],
  ['received', (text) => JSON.stringify({ params: { update: { content: { type: 'text', text } } } })],
])('a value that is split between two lines is masked in both: %s', (kind, line) => {
  const value = 'my "own" value'
  for (let at = 1; at < value.length; at++) {
    const pieces = [`<${value.slice(0, at)}`, `${value.slice(at)}>`]
    expect(mask(kind, pieces.map(line), value)).toEqual(['<••••', '••••>'].map(line))
  }
})
