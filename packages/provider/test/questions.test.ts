import { script } from '@dsh-llm-acp/testkit'
import { expect, test, vi } from 'vitest'
import { Chat, setUp } from './chat.ts'

const colour = { type: 'string', title: 'Colour', oneOf: [{ const: 'r', title: 'Red' }] }

async function fillIn(form, answers) {
  let asked
  const ask = async (questions) => {
    asked = questions
    if (!answers) throw new Error('nobody to ask')
    return Object.entries(answers).map(([id, answer]) => ({ id, selected: [], ...answer }))
  }
  const { text } = await new Chat(setUp().provider, { ask }).say(script({ elicit: { message: 'Choose', ...form } }))
  return { asked, response: JSON.parse(text) }
}

test("a form's answers come back with their types", async () => {
  const properties = {
    colour,
    sizes: { type: 'array', items: { type: 'string', enum: ['S', 'M'] } },
    count: { type: 'integer' },
    gift: { type: 'boolean' },
  }
  const { response } = await fillIn(
    { properties },
    { colour: { selected: ['Red'] }, sizes: { selected: ['M'] }, count: { custom: '3' }, gift: { selected: ['No'] } },
  )
  expect(response).toEqual({ action: 'accept', content: { colour: 'r', sizes: ['M'], count: 3, gift: false } })
})

test("a dialect's questions are shown without secrets or overrides, and answered by the agent's own labels", async () => {
  const key = 'sk-0123456789abcdef'
  const questions = [{ id: 'key', question: `\u202EUse ${key}? \u200Fכן`, options: [{ label: key }, { label: 'No' }] }]
  const dialects = [{ programs: ['node'], dialect: { id: 'acme', readRequest: () => ({ questions, respond }) } }]
  const respond = vi.fn(() => ({}))
  const ask = vi.fn(([{ id, options }]) => [{ id, selected: [options[0].label] }])
  const { provider } = setUp({ dialects, server: { env: { API_KEY: key } } })
  await new Chat(provider, { ask }).say(script({ request: { method: '_acme/ask', params: {} } }))
  expect(ask.mock.calls[0][0]).toEqual([
    { id: 'key', question: '<U+202E>Use [redacted]? \u200Fכן', options: [{ label: '[redacted]' }, { label: 'No' }] },
  ])
  expect(respond).toHaveBeenCalledWith([{ id: 'key', selected: [key] }])
})

test('a choice and its box for another answer are one question', async () => {
  const properties = { colour, colour_custom: { type: 'string', title: 'Other' } }
  expect(await fillIn({ properties }, { colour: { custom: 'Teal' } })).toEqual({
    asked: [{ id: 'colour', question: 'Choose', header: 'Colour', options: [{ label: 'Red' }] }],
    response: { action: 'accept', content: { colour: 'Teal' } },
  })
})

test.each([
  ['put to nobody', undefined],
  ['left without a required answer', { colour: {} }],
])('a form that is %s is declined', async (_, answers) => {
  const { response } = await fillIn({ properties: { colour }, required: ['colour'] }, answers)
  expect(response).toEqual({ action: 'decline' })
})
