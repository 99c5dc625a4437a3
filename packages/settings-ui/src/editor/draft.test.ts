import { expect, test } from 'vitest'
import { toDraft, toEdit } from './draft.ts'

const config = {
  name: 'Agent',
  commandLine: 'agent --acp',
  env: ['KEPT', 'REPLACED', 'DELETED'],
  models: [],
  customModels: [],
  authMethod: '',
  modeMap: {},
  subagentMap: {},
  harnessTools: 'auto',
  mcpServers: [
    { name: 'files', transport: 'command', target: 'files', secrets: ['ROOT'] },
    { name: 'docs', transport: 'url', target: 'https://docs.test', secrets: ['Authorization', 'X-Old'] },
  ],
} as const

test('an edit holds only the fields that changed', () => {
  expect(toEdit(config, { name: 'Other' })).toEqual({ name: 'Other' })
})

test('an untouched secret is left out, a typed one is set and a removed one is deleted', () => {
  const [kept, replaced] = toDraft(config).env
  const env = [kept, { ...replaced, value: 'new' }, { name: ' EMPTY ', value: '', stored: false }]
  expect(toEdit(config, { env })).toEqual({ env: { REPLACED: 'new', DELETED: null, EMPTY: '' } })
})

test('a secret that is removed and added again is set', () => {
  const env = [...toDraft(config).env.slice(1), { name: 'KEPT', value: 'again', stored: false }]
  expect(toEdit(config, { env })).toEqual({ env: { KEPT: 'again' } })
})

test('an MCP server that is renamed and moves up still names the entry whose secrets it keeps', () => {
  const docs = toDraft(config).mcpServers[1]
  const mcpServers = [{ ...docs, name: 'manual', secrets: docs.secrets.slice(0, 1) }]
  expect(toEdit(config, { mcpServers }).mcpServers).toEqual([
    { storedName: 'docs', name: 'manual', transport: 'url', target: 'https://docs.test', secrets: { 'X-Old': null } },
  ])
})

test('tool names lose their padding without changing what the user typed', () => {
  const fields = { harnessTools: ['bash', ' skill', ''] }
  expect(toEdit(config, fields)).toEqual({ harnessTools: ['bash', 'skill'] })
  expect(fields.harnessTools).toEqual(['bash', ' skill', ''])
})
