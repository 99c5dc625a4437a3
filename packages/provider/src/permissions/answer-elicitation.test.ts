import { describe, expect, test, vi } from 'vitest'
import { answerElicitation } from './answer-elicitation.ts'

const { signal } = new AbortController()

/** Each reply answers the first question of one round. `undefined` dismisses it. */
async function answer(request, replies: (object | undefined)[], host = {}) {
  const ask = vi.fn(async ([{ id }]) => {
    const reply = replies.shift()
    return reply && [{ id, selected: [], ...reply }]
  })
  const mask = (text: string) => text.replaceAll('hunter22', '[redacted]')
  const response = await answerElicitation(request, { id: 'a', cwd: '/', ask, ...host }, signal, mask)
  return { response, asked: ask.mock.calls.map(([[question]]) => question) }
}
const form = (field: object) => ({ mode: 'form', message: 'Size?', requestedSchema: { properties: { field } } })

describe('a form', () => {
  test('shows its default and limits, and an empty answer takes the default', async () => {
    const { response, asked } = await answer(form({ type: 'integer', minimum: 1, default: 3 }), [{}])
    expect(asked[0].question).toBe('Size? Give a whole number. At least 1. The default is 3.')
    expect(response).toEqual({ action: 'accept', content: { field: 3 } })
  })

  test.each([
    [{ type: 'integer', minimum: 1 }, '0', '1', 1],
    [{ type: 'integer' }, '1.5', '2', 2],
    [{ type: 'number', maximum: 1 }, 'many', '0.5', 0.5],
    [{ type: 'string', enum: ['S', 'M'] }, 'XL', 'M', 'M'],
    [{ type: 'string', maxLength: 2 }, 'abc', '😀😀', '😀😀'],
    [{ type: 'string', pattern: '^\\d+$' }, 'a', '12', '12'],
    [{ type: 'string', format: 'date' }, 'today', '2027-01-31', '2027-01-31'],
    [{ type: 'array', items: { enum: ['S'] } }, 'XL', 'S', ['S']],
  ])('with the field %j asks again after "%s"', async (field, wrong, right, value) => {
    const { response, asked } = await answer(form(field), [{ custom: wrong }, { custom: right }])
    expect(asked).toHaveLength(2)
    expect(response).toEqual({ action: 'accept', content: { field: value } })
  })

  test('is declined after three wrong answers', async () => {
    const wrong = Array.from({ length: 9 }, () => ({ custom: 'x' }))
    const { response, asked } = await answer(form({ type: 'integer' }), wrong)
    expect([response, asked.length]).toEqual([{ action: 'decline' }, 3])
  })

  test('whose pattern never finishes does not hold up the host', async () => {
    const custom = `${'a'.repeat(60)}!`
    const { response } = await answer(form({ type: 'string', pattern: '^(a+)+$' }), [{ custom }])
    expect(response).toEqual({ action: 'accept', content: { field: custom } })
  })

  test('that is dismissed is cancelled', async () => {
    expect((await answer(form({ type: 'string' }), [undefined])).response).toEqual({ action: 'cancel' })
  })

  test("is asked in the user's language, without secrets, and with labels that tell options apart", async () => {
    const yesOrNo = await answer(form({ type: 'boolean' }), [{ selected: ['是'] }], { locale: () => 'zh' })
    expect(yesOrNo.response.content).toEqual({ field: true })
    const oneOf = ['a', 'b'].map((value) => ({ const: value, title: 'hunter22' }))
    const twins = await answer(form({ type: 'string', oneOf }), [{ selected: ['2. [redacted]'] }])
    expect(twins.response.content).toEqual({ field: 'b' })
  })
})

describe('a link', () => {
  const url = 'https://trusted.example@notes.example/login?state=a_b'
  const link = { mode: 'url', elicitationId: '1', message: 'Sign in to Notes', url }

  test('is shown whole, with its message and its real site, and accepted only with consent', async () => {
    const { response, asked } = await answer(link, [{ selected: ['I have opened the link'] }])
    expect(asked).toMatchObject([
      { header: 'The agent asks you to visit notes.example', question: 'Sign in to Notes', detail: `<${url}>` },
    ])
    expect(response).toEqual({ action: 'accept' })
    expect((await answer(link, [{ selected: ['Decline'] }])).response).toEqual({ action: 'decline' })
    expect((await answer(link, [undefined])).response).toEqual({ action: 'cancel' })
  })

  test('that is not http(s) is declined unseen', async () => {
    expect(await answer({ ...link, url: 'javascript:void 0' }, [])).toEqual({
      response: { action: 'decline' },
      asked: [],
    })
  })
})
