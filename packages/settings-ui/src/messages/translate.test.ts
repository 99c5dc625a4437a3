import { expect, test } from 'vitest'
import { en } from './en.ts'
import { translate } from './translate.ts'
import { zh } from './zh.ts'

test('both languages have the same placeholders', () => {
  const placeholders = (messages) =>
    Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]))
  expect(placeholders(zh)).toEqual(placeholders(en))
})

test('a value is inserted as it is', () => {
  expect(translate('en', 'signIn.title', { name: '$& {name}' })).toBe('Sign in to $& {name}')
  expect(translate('zh', 'signIn.title', { name: 'Otter' })).toBe('登录 Otter')
})
