import { expect, test } from 'vitest'
import { webUrl } from './web-url.ts'

test.each(['https://login.test/a?b=c', 'http://localhost:1455/'])('%s is a link', (address) => {
  expect(webUrl(address)?.href).toBe(address)
})

test.each([
  'javascript:alert(1)',
  ' Java\nScript:alert(1)',
  'data:text/html,x',
  'file:///a',
  '//a.test',
  '',
  undefined,
])('%j is not', (address) => expect(webUrl(address)).toBeUndefined())
