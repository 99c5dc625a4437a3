import { expect, test } from 'vitest'
import { answerLines, diffLines, fileLines, searchLines, terminalLines } from './to-lines.ts'

const shown = (lines) => lines.map(({ gutter = '', spans }) => gutter + spans.map(({ text }) => text).join(''))
const numbers = (count, name = String) => Array.from({ length: count }, (_, index) => name(index)).join('\n')

test('changes far apart are separate hunks', () => {
  const oldText = numbers(20)
  const newText = oldText.replace('0', 'first').replace('19', 'last')
  expect(shown(diffLines([{ oldText, newText }])).join()).toBe('-0,+first, 1, 2, 3,⋯, 16, 17, 18,-19,+last')
})

test('a new file is all added, and so is one that changed too much to compare', () => {
  expect(shown(diffLines([{ oldText: null, newText: 'a\n' }]))).toEqual(['+a'])
  const lines = diffLines([{ oldText: numbers(600), newText: numbers(600, (index) => `new ${index}`) }])
  expect(lines.map(({ kind }) => kind)).toEqual([...Array(600).fill('removed'), ...Array(600).fill('added')])
})

test.each([
  ['7\ta\n8\t\n9\t  b', ['7', '8', '9']],
  ['Read file a, lines 1-2\n1: a\n2: b', ['', '1', '2']],
  ['1 | a\n2 | b', ['1', '2']],
  ['1\n2\n3', [undefined, undefined, undefined]],
  ['10\ta\n30\tb', [undefined, undefined]],
])('the line numbers of %j', (text, gutters) => {
  expect(fileLines(text).map(({ gutter }) => gutter)).toEqual(gutters)
})

test("a terminal's colours are kept, and its other escapes dropped", () => {
  const lines = terminalLines('10%\r100%\n\x1b[2K\x1b[1;31mred\x1b[0m \x1b]8;;http://a\x07\x1b[38;5;31mplain')
  expect(shown(lines)).toEqual(['100%', 'red plain'])
  expect(lines[1].spans.filter(({ text, style }) => text && style).map(({ text }) => text)).toEqual(['red'])
})

test('JSON becomes a list, with its numbers as they were written', () => {
  const lines = answerLines('{"id": 12345678901234567890, "tags": ["a"], "body": "x\\ny"}')
  expect(shown(lines)).toEqual(['id: 12345678901234567890', 'tags: ', '  • a', 'body: ', '  x', '  y'])
})

test('a search links the paths that its lines begin with', () => {
  const lines = searchLines('Found 2 files.\nsrc/a.ts:3: x\nC:\\b.md')
  expect(lines.map(({ path }) => path)).toEqual([undefined, 'src/a.ts', 'C:\\b.md'])
})
