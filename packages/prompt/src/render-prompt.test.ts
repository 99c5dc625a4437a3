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
    'Use tabs',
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

test('old tool output is cut first, and messages never are', async () => {
  const output = Array.from({ length: 12 }, (_, index): Message => ({
    id: `${index}`,
    role: 'tool',
    content: 'o'.repeat(5000),
  }))
  const long: Message = { id: 'long', role: 'user', content: 'u'.repeat(50_000), interrupted: true }
  const [block] = await renderPrompt({ history: [long, ...output], request })
  const [first, oldest, ...rest] = records(block)
  expect(first).toEqual({ role: 'user', interrupted: true, text: long.content })
  expect(oldest.text).toBe(`${'o'.repeat(120)}… [4880 characters cut]`)
  expect(rest.at(-1).text).toBe(`${'o'.repeat(4000)}… [1000 characters cut]`)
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
