import { findDialect } from '@dsh-llm-acp/dialects'
import { expect, test } from 'vitest'
import { isHarmlessOption } from '../src/permissions/is-harmless-option.ts'
import { createMemoryStore } from '../src/storage/store.ts'
import { setUp } from './chat.ts'

const place = { server: 'agent', id: 'one', cwd: process.cwd() }
const choices = (...values) => values.map((value) => ({ value, name: value }))
const configOptions = [
  { id: 'fast', name: 'Fast', category: 'speed', type: 'boolean', currentValue: false },
  { id: 'provider', name: 'Provider', type: 'select', currentValue: 'a', options: choices('a', 'b') },
  { id: 'allow_all', name: 'All', category: 'permissions', type: 'boolean', currentValue: false },
]
const given = (spawn) => spawn.calls('session/set_config_option').map(({ configId, value }) => `${configId}=${value}`)
const valuesOf = async (chat) => (await chat.details()).options.map(({ id, current }) => `${id}=${current}`)
const noticesOf = async (turn) =>
  (await Array.fromAsync(turn.events)).flatMap((event) => (event.type === 'notice' ? event.text.code : []))

test.each([[['resume']], [[]]])('are set before the first message and after a restart (%j)', async (restore) => {
  const { provider, spawn, start } = setUp({ agent: { configOptions, restore }, store: createMemoryStore() })
  await provider.server('agent').discover()
  const chat = provider.conversation(place)
  await chat.setOption('fast', true)
  await chat.send('one').result
  await chat.send('two').result
  expect(given(spawn)).toEqual(['fast=true'])

  const other = provider.conversation({ ...place, id: 'other' })
  expect(await valuesOf(other)).toEqual(['fast=false', 'provider=a'])
  await other.send('one').result
  await provider.close()
  const again = start().conversation(place)
  expect(await valuesOf(again)).toEqual(['fast=true', 'provider=a'])
  await again.send('three').result
  expect(given(spawn)).toEqual(['fast=true', 'fast=true'])
})

test("default to the server's, and a provider is set before the model", async () => {
  const server = { options: { fast: 'on', provider: 'b' } }
  const { provider, spawn } = setUp({ agent: { configOptions, models: ['small', 'large'] }, server })
  const chat = provider.conversation({ ...place, model: 'large' })
  await chat.send('one').result
  expect(given(spawn)).toEqual(['provider=b', 'model=large', 'fast=true'])
  await chat.setOption('fast', false)
  expect(await valuesOf(chat)).toEqual(['fast=false', 'provider=b'])
  await chat.setOption('fast', undefined)
  expect(await valuesOf(chat)).toEqual(['fast=true', 'provider=b'])
  await expect(chat.setOption('provider', 'c')).rejects.toThrow('Choose one of: a, b.')
})

test.each(['open', 'restored'])('that leave the settings go back to their starting values (%s)', async (kind) => {
  const agent = { configOptions, models: ['small', 'large'], restore: ['resume'] }
  const { provider, spawn, start, withServer } = setUp({ agent, store: createMemoryStore() })
  provider.configure(withServer({ options: { fast: true, provider: 'b' } }))
  await provider.conversation(place).send('one').result
  if (kind === 'restored') await provider.close()
  else provider.configure(withServer())

  const chat = (kind === 'restored' ? start() : provider).conversation({ ...place, model: 'large' })
  expect(await valuesOf(chat)).toEqual(['fast=false', 'provider=a'])
  await chat.send('two').result
  await chat.send('three').result
  expect(given(spawn)).toEqual(['provider=b', 'fast=true', 'provider=a', 'model=large', 'fast=false'])
  expect(spawn.calls('session/new')).toHaveLength(1)
})

test('that the agent will not take back are told of once, and fail no turn', async () => {
  const methods = { 'session/set_config_option': ({ value }) => (value ? {} : Promise.reject(new Error('Too late'))) }
  const { provider, withServer, prompts } = setUp({ agent: { configOptions, methods } })
  const chat = provider.conversation(place)
  provider.configure(withServer({ options: { fast: true } }))
  await chat.send('one').result
  provider.configure(withServer())
  expect([await noticesOf(chat.send('two')), await noticesOf(chat.send('three'))]).toEqual([['selectionRefused'], []])
  expect(prompts()).toHaveLength(3)
})

test('go with a fork, and then part ways', async () => {
  const { provider, spawn } = setUp({ agent: { configOptions } })
  await provider.server('agent').discover()
  await provider.conversation(place).setOption('provider', 'b')
  const fork = provider.conversation({ ...place, id: 'fork', forkOf: place.id })
  await fork.send('one').result
  await provider.conversation(place).setOption('provider', 'a')
  expect([given(spawn), await valuesOf(fork)]).toEqual([['provider=b'], ['fast=false', 'provider=b']])
})

test('never loosen the preset, and say once what was not set', async () => {
  const server = { options: { allow_all: true, mode: 'yolo', fsat: true } }
  const { provider, spawn } = setUp({ agent: { configOptions, modes: ['ask', 'yolo'] }, server })
  const chat = provider.conversation(place)
  expect(await noticesOf(chat.send('one'))).toEqual(['optionWithheld', 'optionNotOffered', 'optionNotOffered'])
  expect(await noticesOf(chat.send('two'))).toEqual([])
  await expect(chat.setOption('allow_all', true)).rejects.toMatchObject({ code: 'SELECTION_REFUSED' })
  expect(given(spawn)).toEqual([])
  expect((await provider.server('agent').offerings()).options.map(({ id }) => id)).toEqual(['fast', 'provider'])
})

test('send no prompt when the agent refuses one', async () => {
  const methods = { 'session/set_config_option': () => Promise.reject(new Error('Not on this plan')) }
  const { provider, prompts } = setUp({ agent: { configOptions, methods }, server: { options: { fast: true } } })
  const { finish } = await provider.conversation(place).send('one').result
  expect(finish.failure.code).toBe('SELECTION_REFUSED')
  expect(prompts()).toEqual([])
})

test.each([
  [{ id: 'fast-mode', category: 'speed' }, true, true],
  [{ id: 'collaboration_mode', category: 'collaboration_mode', choices: [{ id: 'plan' }] }, true, true],
  [{ id: 'verbosity' }, true, false],
  [{ id: 'autoApprove', category: 'model_config' }, false, false],
  [{ id: 'level', choices: [{ id: 'danger-full-access' }] }, false, false],
  [{ id: 'turbo', description: 'Runs commands without asking' }, false, false],
  [{ id: 'pace', category: 'speed', choices: [{ id: 'max', description: 'Skips approvals' }] }, false, false],
  [{ id: 'second', category: 'mode' }, false, false],
])('%j is offered by an unknown agent: %s; by one that only its asking holds: %s', (fields, unknown, asking) => {
  const option = { name: 'Option', type: 'select', choices: [], ...fields }
  const offeredBy = (command) => isHarmlessOption(option, findDialect({ command, args: [] }))
  expect([offeredBy('some-agent'), offeredBy('claude-agent-acp')]).toEqual([unknown, asking])
})
