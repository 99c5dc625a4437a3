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
  expect(readCall('bash', block)).toEqual({ state: 'running', summary: '', diffs: [], output: '' })
})

test('a result whose call is outside the loaded history still shows its output', () => {
  expect(readCall('bash', settled(null, 'a.txt\n'))).toMatchObject({ state: 'done', output: 'a.txt' })
})

test("only a command's last line can be an exit status", () => {
  const text = 'no\n[exit code: 2]'
  expect(readCall('bash', settled({}, text))).toMatchObject({ state: 'failed', output: 'no', exitCode: '2' })
  expect(readCall('read', settled({}, text))).toMatchObject({ state: 'done', output: text })
})

test('an edit shows the reported change, else the one asked for, and none if it failed', () => {
  const args = { file_path: 'a', old_string: 'x', new_string: 'y' }
  const diffs = [{ path: 'b', oldText: null, newText: 'z' }]
  expect(readCall('edit', settled(args, '', { meta: { diffs } })).diffs).toEqual(diffs)
  expect(readCall('edit', settled(args, '')).diffs).toEqual([{ path: 'a', oldText: 'x', newText: 'y' }])
  expect(readCall('edit', settled(args, 'Refused', { isError: true })).diffs).toEqual([])
})
