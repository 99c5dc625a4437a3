import { expect, test } from 'vitest'
import { toDraft, toEdit, unsavedEdits, withChange } from './draft.ts'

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

const editOf = (fields, current = config) => toEdit({ base: config, fields }, current)
const serverWith = (changes, revision = 'later') => ({ revision, config: { ...config, ...changes } })

test('an edit holds only the fields that changed', () => {
  expect(editOf({ name: 'Other' })).toEqual({ name: 'Other' })
})

test('an untouched secret is left out, a typed one is set and a removed one is deleted', () => {
  const [kept, replaced] = toDraft(config).env
  const env = [kept, { ...replaced, value: 'new' }, { name: ' EMPTY ', value: '', stored: false }]
  expect(editOf({ env })).toEqual({ env: { REPLACED: 'new', DELETED: null, EMPTY: '' } })
})

test('a secret that is removed and added again is set', () => {
  const env = [...toDraft(config).env.slice(1), { name: 'KEPT', value: 'again', stored: false }]
  expect(editOf({ env })).toEqual({ env: { KEPT: 'again' } })
})

test('a second row with no value does not erase the stored one', () => {
  const env = [...toDraft(config).env, { name: 'KEPT', value: '', stored: false }]
  expect(editOf({ env })).toEqual({ env: {} })
})

test('an MCP server that is renamed and moves up still names the entry whose secrets it keeps', () => {
  const docs = toDraft(config).mcpServers[1]
  const mcpServers = [{ ...docs, name: 'manual', secrets: docs.secrets.slice(0, 1) }]
  expect(editOf({ mcpServers }).mcpServers).toEqual([
    { storedName: 'docs', name: 'manual', transport: 'url', target: 'https://docs.test', secrets: { 'X-Old': null } },
  ])
})

test('tool names lose their padding without changing what the user typed', () => {
  const fields = { harnessTools: ['bash', ' skill', ''] }
  expect(editOf(fields)).toEqual({ harnessTools: ['bash', 'skill'] })
  expect(fields.harnessTools).toEqual(['bash', ' skill', ''])
})

test('an MCP server that was added, changed or removed elsewhere stays so', () => {
  const [files, docs] = config.mcpServers
  const theirs = { name: 'theirs', transport: 'url', target: 'https://theirs.test', secrets: ['Authorization'] }
  const mine = { name: 'mine', transport: 'command', target: 'mine', secrets: [] }
  const mcpServers = [...toDraft(config).mcpServers, mine]
  const current = { ...config, mcpServers: [{ ...docs, target: 'https://moved.test' }, theirs] }
  expect(editOf({ mcpServers }, current).mcpServers).toEqual([
    { ...docs, storedName: 'docs', target: 'https://moved.test', secrets: {} },
    { ...mine, secrets: {} },
    { ...theirs, storedName: 'theirs', secrets: {} },
  ])
  expect(editOf({ mcpServers: mcpServers.slice(0, 1) }).mcpServers.map(({ name }) => name)).toEqual([files.name])
})

test('modes and models that were chosen elsewhere are kept', () => {
  const current = { ...config, modeMap: { 'read-only': 'ask' }, models: ['a'], customModels: [{ id: 'a', name: 'A' }] }
  const fields = { modeMap: { 'workspace-write': 'edit' }, models: ['b'], customModels: [{ id: 'b', name: '' }] }
  expect(editOf(fields, current)).toEqual({
    modeMap: { 'read-only': 'ask', 'workspace-write': 'edit' },
    models: ['b', 'a'],
    customModels: [...fields.customModels, ...current.customModels],
  })
})

test('a variable that appeared after the first keystroke can be deleted', () => {
  const later = serverWith({ env: [...config.env, 'NEW'] })
  const edits = withChange(withChange(undefined, serverWith({}, 'first'), { name: 'B' }), later, toDraft(config))
  expect(edits.revision).toBe('first')
  expect(toEdit(edits, later.config).env).toEqual({ NEW: null })
})

test('typing during a save that renames an MCP server does not part it from its secrets', () => {
  const [, docs] = toDraft(config).mcpServers
  const saved = withChange(undefined, serverWith({}), { name: 'B', mcpServers: [{ ...docs, name: 'man' }] })
  const typed = withChange(saved, serverWith({}), { mcpServers: [{ ...docs, name: 'manual' }] })
  const server = serverWith({ name: 'B', mcpServers: [{ ...config.mcpServers[1], name: 'man' }] })
  expect(toEdit(unsavedEdits(typed, saved, server), server.config)).toEqual({
    mcpServers: [{ ...docs, storedName: 'man', name: 'manual', secrets: {} }],
  })
  expect(unsavedEdits(saved, saved, server)).toBeUndefined()
})
