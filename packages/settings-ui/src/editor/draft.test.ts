import { expect, test } from 'vitest'
import { toDraft, toEdit, unsavedEdits, withChange, withTransport } from './draft.ts'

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

const editOf = (fields) => toEdit({ base: config, fields })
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

test('an MCP server that is switched to a command and back keeps its address and headers', () => {
  const [, docs] = toDraft(config).mcpServers
  const switched = { ...docs, ...withTransport(docs, 'command') }
  expect(editOf({ mcpServers: [switched] }).mcpServers).toMatchObject([
    { transport: 'command', target: '', secrets: {} },
  ])
  expect(editOf({ mcpServers: [{ ...switched, ...withTransport(switched, 'url') }] })).toEqual(
    editOf({ mcpServers: [docs] }),
  )
})

test('typing during a save does not delete a variable that the save merged in from elsewhere', () => {
  const rowsWith = (value) => [...toDraft(config).env, { name: 'MINE', value, stored: false }]
  const saved = withChange(undefined, serverWith({}), { env: rowsWith('a') })
  const typed = withChange(saved, serverWith({}), { env: rowsWith('ab') })
  const server = serverWith({ env: [...config.env, 'THEIRS', 'MINE'] })
  expect(toEdit(unsavedEdits(typed, saved, server))).toEqual({ env: { MINE: 'ab' } })
})

test('a variable that appeared after the first keystroke can be deleted', () => {
  const later = serverWith({ env: [...config.env, 'NEW'] })
  const edits = withChange(withChange(undefined, serverWith({}, 'first'), { name: 'B' }), later, toDraft(config))
  expect(edits.revision).toBe('first')
  expect(toEdit(edits).env).toEqual({ NEW: null })
})

test('typing during a save that renames an MCP server does not part it from its secrets', () => {
  const [, docs] = toDraft(config).mcpServers
  const saved = withChange(undefined, serverWith({}), { name: 'B', mcpServers: [{ ...docs, name: 'man' }] })
  const typed = withChange(saved, serverWith({}), { mcpServers: [{ ...docs, name: 'manual' }] })
  const server = serverWith({ name: 'B', mcpServers: [{ ...config.mcpServers[1], name: 'man' }] })
  expect(toEdit(unsavedEdits(typed, saved, server))).toEqual({
    mcpServers: [{ ...docs, storedName: 'man', name: 'manual', secrets: {} }],
  })
  expect(unsavedEdits(saved, saved, server)).toBeUndefined()
})
