import { expect, test } from 'vitest'
import { createRedactor } from './create-redactor.ts'
import { hideKeys } from './locate-keys.ts'

function redactorOf(value) {
  const redactor = createRedactor()
  redactor.add({ env: { MY_CONF: value } })
  return redactor
}

const short = (text) => text.replaceAll('[redacted]', '#')

test.each([
  ['a "b" c/d', 'got a "b" c/d.', 'got #.'],
  ['a "b" c/d', JSON.stringify(JSON.stringify({ v: 'a "b" c/d' })), JSON.stringify(JSON.stringify({ v: '#' }))],
  ['a "b" c/d', `?v=${encodeURIComponent('a "b" c/d')}&`, '?v=#&'],
  ["it's-mine", String.raw`agent 'it'\''s-mine'`, "agent '#'"],
  ['a-value-that-is-long', 'cut: a-value-th… (9 more)', 'cut: #… (9 more)'],
  ['database-name', 'Loading data…', 'Loading data…'],
  ['https://own.test/?key=abc123&team=mine', 'at https://own.test/?key=[redacted]&team=mine', 'at #'],
  ['https://own.test/v1', 'See https://other.test/v1.', 'See https://other.test/v1.'],
  ['1', 'code 1, MY_CONF=1 {"MY_CONF":"1"} MY_CONF=12', 'code 1, MY_CONF=# {"MY_CONF":"#"} MY_CONF=12'],
  ['true', '{"loadSession":true}', '{"loadSession":true}'],
  ['default', 'the default model', 'the default model'],
  ['~/agent/home', '~/agent/home/state is read-only', '~/agent/home/state is read-only'],
  ['', 'MY_CONF= is empty', 'MY_CONF= is empty'],
])('with the value %j, %j is shown as %j', (value, text, shown) => {
  expect(short(redactorOf(value).mask(text))).toBe(shown)
})

function maskTraffic(kind, texts, value = '') {
  const entries = texts.map((text, seq) => ({ seq, time: 0, kind, text }))
  return redactorOf(value)
    .maskTraffic(entries)
    .map(({ text }) => short(text))
}

test('no MCP value is left in a sent line, wherever the line is cut', () => {
  const headers = [{ name: 'X-Team', value: 'Z"Z\\Z' }]
  const line = JSON.stringify({ params: { mcpServers: [{ headers }, { env: [{ name: 'ROOT', value: 'ZZ' }] }] } })
  for (let end = 0; end <= line.length; end++) {
    expect(maskTraffic('sent', [`${line.slice(0, end)}… (more)`])[0]).not.toContain('Z')
  }
  expect(JSON.parse(maskTraffic('sent', [line])[0]).params.mcpServers[0].headers).toEqual([
    { name: 'X-Team', value: '#' },
  ])
})

test.each([
  ['stderr', (text) => text],
  ['received', (text) => JSON.stringify({ params: { update: { content: { type: 'text', text } } } })],
])('a value that is split between two lines is masked in both: %s', (kind, line) => {
  const value = 'my "own" value'
  for (let at = 1; at < value.length; at++) {
    const pieces = [`<${value.slice(0, at)}`, `${value.slice(at)}>`]
    expect(maskTraffic(kind, pieces.map(line), value)).toEqual(['<#', '#>'].map(line))
  }
})

test('a command line keeps its paths and references, and loses its keys', () => {
  const words = ['--key-file', './my.pem', '--api-key', 'abc', '--token=${TOKEN}', 'https://me:pw@host/?key=k&a=1']
  expect(hideKeys(words, '#').join(' ')).toBe(
    '--key-file ./my.pem --api-key # --token=${TOKEN} https://me:#@host/?key=#&a=1',
  )
})
