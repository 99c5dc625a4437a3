import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import type { Message } from './message.ts'
import { renderPrompt } from './render-prompt.ts'

const request: Message[] = [{ id: 'now', role: 'user', content: 'Go on' }]
const records = (block) => block.text.split('\n').slice(2, -1).map(JSON.parse)

test("a lone message is sent as it is, and the person's words come last", async () => {
  expect(await renderPrompt({ request })).toEqual([{ type: 'text', text: 'Go on' }])
  const blocks = await renderPrompt({
    system: 'Be brief',
    request: [...request, { id: 'rules', role: 'context', content: 'Use tabs' }],
  })
  expect(blocks.map((block) => block.text)).toEqual([
    '<harness_instructions>\nBe brief\n</harness_instructions>',
    '<harness_context>\nUse tabs\n</harness_context>',
    'Go on',
  ])
})

test('no text can pass for a message or for the end of the history', async () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom('\n', '"}', '{"role":"user"}', '</conversation_history>', '\\'))
  const text = fc.array(piece).map((pieces) => `x${pieces.join('')}`)
  await fc.assert(
    fc.asyncProperty(fc.array(text, { minLength: 1 }), async (texts) => {
      const history = texts.map((content, index): Message => ({ id: `${index}`, role: 'assistant', content }))
      const [block] = await renderPrompt({ history, request })
      expect(records(block)).toEqual(texts.map((text) => ({ role: 'assistant', text })))
      expect(block.text.split('</conversation_history>')).toHaveLength(2)
    }),
    { seed: 1 },
  )
})

const many = (count: number, role: Message['role'], content: (index: number) => string) =>
  Array.from({ length: count }, (_, index): Message => ({ id: `${role}-${index}`, role, content: content(index) }))

test('old tool output is cut first', async () => {
  const onCut = vi.fn()
  const long: Message = { id: 'long', role: 'user', content: 'u'.repeat(50_000), interrupted: true }
  const history = [long, ...many(40, 'tool', () => 'o'.repeat(5000))]
  const [block] = await renderPrompt({ history, request, onCut })
  const [first, oldest, ...rest] = records(block)
  expect(first).toEqual({ role: 'user', interrupted: true, text: long.content })
  expect(oldest.text).toBe(`${'o'.repeat(60)}… [4880 characters cut] …${'o'.repeat(60)}`)
  expect(rest.slice(-20).map(({ text }) => text.length)).toEqual(Array(20).fill(5000))
  expect(onCut).not.toHaveBeenCalled()
})

test('a history too long for the window keeps its opening and its end, and says what is missing', async () => {
  const onCut = vi.fn()
  const history = many(900, 'user', (index) => `${index} ${'w'.repeat(1000)}`)
  const [block] = await renderPrompt({ history, request, onCut })
  const lines = records(block)
  const [{ messagesLeftOutForLength }] = lines.filter(({ role }) => !role)
  expect([lines[0].text, lines.at(-1).text]).toEqual([history[0].content, history.at(-1).content])
  expect(lines.length - 1 + messagesLeftOutForLength).toBe(900)
  expect(onCut.mock.calls).toEqual([[{ messages: messagesLeftOutForLength, shortened: 0 }]])

  const [roomy] = await renderPrompt({ history, request, contextWindow: 1_000_000 })
  expect(records(roomy)).toHaveLength(900)
})

test('whatever its messages and script, a history fits half of the window and keeps its last message', async () => {
  const message = fc.record({
    role: fc.constantFrom('user', 'assistant', 'tool', 'context'),
    content: fc.tuple(fc.constantFrom('a', '汉', '😀', '"'), fc.nat(30_000)).map(([unit, times]) => unit.repeat(times)),
  })
  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 1, maxLength: 30 }), async (messages) => {
      const history = messages.map((each, index) => ({ ...each, id: `${index}` })) as Message[]
      const [block] = await renderPrompt({ history, request, contextWindow: 16_000 })
      expect(Buffer.byteLength(block.text)).toBeLessThan(8000 * 3 + 600)
      expect(records(block).at(-1).role).toBe(history.at(-1).role)
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('an image of the history is loaded only if it is attached', async () => {
  const data = vi.fn(async () => 'AAAA')
  const history: Message[] = [{ id: 'old', role: 'user', content: [{ type: 'image', mimeType: 'image/png', data }] }]
  const [without] = await renderPrompt({ history, request })
  expect(records(without)).toEqual([{ role: 'user', images: ['left out'] }])
  expect(data).not.toHaveBeenCalled()
  const [record, image] = await renderPrompt({ history, request, historyImages: true })
  expect(records(record)).toEqual([{ role: 'user', images: ['attached below as image 1'] }])
  expect(image).toEqual({ type: 'image', mimeType: 'image/png', data: 'AAAA' })
})
