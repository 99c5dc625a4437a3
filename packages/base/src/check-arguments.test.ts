import { expect, test } from 'vitest'
import { checkArguments } from './check-arguments.ts'

const check = (given) => () =>
  checkArguments('open', given, { 'launch.command': 'text', 'way?': ['http', 'stdio'], 'key?': 'amount' })

test('the first field at fault is named in both languages, and its value is not', () => {
  expect(check({ launch: { command: 'a' }, key: 'hunter2' })).toThrow(
    expect.objectContaining({
      code: 'BAD_CALL',
      text: expect.objectContaining({
        en: 'open: `key` must be a number that is not negative. Correct the call.',
        zh: 'open：`key` 必须是非负数。请修正该调用。',
      }),
    }),
  )
  expect(check(undefined)).toThrow('`launch.command` must be a string')
  expect(check({ launch: { command: 'a' }, way: 'sse' })).toThrow('`way` must be one of http, stdio')
})

test('an optional field may be undefined or null', () => {
  expect(check({ launch: { command: 'a' }, way: undefined, key: null })).not.toThrow()
})
