import { expect, test } from 'vitest'
import { defineTexts, joinTexts, mapText, render } from './text.ts'

const TEXTS = defineTexts({
  failed: { en: '{name} failed: {cause}', zh: '{name} 失败：{cause}' },
  diskFull: { en: 'The disk is full.', zh: '磁盘已满。' },
})

test('a text within a text follows its language, and other words stay as they are', () => {
  const text = TEXTS.failed({ name: '{cause} $&', cause: TEXTS.diskFull() })
  expect(text.code).toBe('failed')
  expect(render(text)).toBe('{cause} $& failed: The disk is full.')
  expect(render(text, 'zh')).toBe('{cause} $& 失败：磁盘已满。')
})

test('a rewrite reaches every language and every parameter', () => {
  const text = joinTexts(TEXTS.failed({ name: 'A', cause: TEXTS.failed({ name: 'B', cause: 'hunter22' }) }), undefined)
  const masked = mapText(text, (words) => words.replaceAll('hunter22', '***'))
  expect(JSON.stringify(masked)).not.toContain('hunter22')
  expect(masked.en).toBe('A failed: B failed: ***')
})
