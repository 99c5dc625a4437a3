import { expect, test } from 'vitest'
import { searchAgents } from './search-agents.ts'

const agents = [
  { id: 'wrapper', name: 'Wrapper', description: 'Runs Otter in a container' },
  { id: 'otter-acp', name: 'Otter', description: 'A coding agent' },
]

test.each([
  ['', ['wrapper', 'otter-acp']],
  ['OTTER', ['otter-acp', 'wrapper']],
  [' container otter ', ['wrapper']],
  ['.*', []],
])('%j finds %j', (query, ids) => {
  expect(searchAgents(agents, query).map(({ id }) => id)).toEqual(ids)
})
