import { expect, test } from 'vitest'
import { menuOf } from './set-commands.ts'

test("fits any name to dsh's rules, and sends the agent's own", () => {
  const names = ['compact', '$imagegen', 'memory show', 'Memory:Show', '审查']
  expect(menuOf(names.map((name) => ({ name, description: ' ' }))).map(({ name, line }) => [name, line])).toEqual([
    ['acp-compact', '/compact'],
    ['acp-imagegen', '/$imagegen'],
    ['acp-memory-show', '/memory show'],
    ['acp-memory-show-2', '/Memory:Show'],
    ['acp-', '/审查'],
  ])
})

test('leaves no text empty', () => {
  expect(menuOf([{ name: 'init', description: '', hint: ' ' }])).toEqual([
    { name: 'acp-init', description: '/init', hint: '/init', line: '/init' },
  ])
})
