import { expect, test } from 'vitest'
import { localTitle } from './local-title.ts'

const titleOf = (content: string) => localTitle([{ id: '1', role: 'user', content }])

test.each([
  [
    `Give these a title.\n${JSON.stringify([{ text: ' Fix  the\ttests \nThey fail.' }, { text: 'Now' }])}`,
    'Fix the tests',
  ],
  ['Plain words\nand more', 'Plain words'],
  [' \n ', 'Untitled'],
  ['word '.repeat(30), `${'word '.repeat(12).trim()}…`],
  [`a${'😀'.repeat(40)}`, `a${'😀'.repeat(29)}…`],
])('%j is titled %j', (request, title) => {
  expect(titleOf(request)).toBe(title)
})
