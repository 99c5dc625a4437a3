import { expect, test } from 'vitest'
import { readCall } from './read-call.ts'

const settled = (args, text, more = {}) => ({
  kind: 'tool-result',
  call: args && { argsRaw: JSON.stringify(args) },
  content: [{ type: 'text', text }],
  isError: false,
  ...more,
})

test.each([{ phase: 'preparing' }, { argsRaw: '{"command":' }])('a call without usable arguments is blank', (block) => {
  expect(readCall('bash', block)).toEqual({ state: 'running', summary: '', diffs: [], images: [], output: '' })
})

test('a result whose call is outside the loaded history still shows its output', () => {
  expect(readCall('bash', settled(null, 'a.txt\n'))).toMatchObject({ state: 'unknown', output: 'a.txt' })
})

test("only a command's last line can be an exit status", () => {
  const text = 'no\n[exit code: 2]'
  expect(readCall('bash', settled({}, text))).toMatchObject({ state: 'failed', output: 'no', exitCode: 2 })
  expect(readCall('read', settled({}, text))).toMatchObject({ state: 'succeeded', output: text })
})

test('an edit shows the reported change, else the one asked for', () => {
  const args = { file_path: 'a', old_string: 'x', new_string: 'y' }
  const diffs = [{ path: 'b', oldText: null, newText: 'z' }]
  expect(readCall('edit', settled(args, '', { meta: { diffs } })).diffs).toEqual(diffs)
  expect(readCall('edit', settled(args, '')).diffs).toEqual([{ path: 'a', oldText: 'x', newText: 'y' }])
})

test("with an outcome in the meta, the output is the call's own, whatever it says", () => {
  const own = 'Permission was refused.\n[exit code: 9]'
  const meta = { outcome: 'cancelled', outputLength: own.length }
  const call = readCall('bash', settled({}, `Error: ${own}\nA note for the model.`, { isError: true, meta }))
  expect(call).toMatchObject({ state: 'cancelled', output: own, exitCode: undefined })
})

test.each([
  ['Error: Permission was refused.', { isError: true }, 'refused', ''],
  ['started\nStill running in the background.', {}, 'background', 'started'],
  ['The turn ended first; the command may still be running.', {}, 'unfinished', ''],
  ['Error: no such file', { isError: true }, 'failed', 'no such file'],
  ['Do not retry blindly.', { isError: true, error: { code: 'TOOL_OUTCOME_UNKNOWN' } }, 'unfinished', ''],
])('a stored result without an outcome: %j', (text, more, state, output) => {
  expect(readCall('bash', settled({}, text, more))).toMatchObject({ state, output })
})

test('only the lines at the start name images', () => {
  const line = '[image: /home/images/0f8fad5b-d9cb-469f-a165-70867728950e.png]'
  const { images, output } = readCall('other', settled({}, `${line}\nTaken\n${line}`))
  expect({ images, output }).toEqual({ images: [line.slice(8, -1)], output: `Taken\n${line}` })
})
