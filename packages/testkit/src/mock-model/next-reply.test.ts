import { expect, test } from 'vitest'
import { nextReply } from './next-reply.ts'

const user = (text) => ({ kind: 'user', text })
const assistant = (text) => ({ kind: 'assistant', text })
const ran = [{ kind: 'call' }, { kind: 'result', text: '' }]
const reply = (...history) => nextReply({ history, tools: ['Bash'] })

test('says what precedes a call with that call, and the rest at the end', () => {
  const request = user('[[think Hm]] [[say Before]] [[shell ls]] [[shell pwd]] [[say After]]')
  expect(reply(request)).toMatchObject({
    think: 'Hm',
    text: 'Before',
    call: { name: 'Bash', input: { command: 'ls' } },
  })
  expect(reply(request, assistant('Before'), ...ran)).toEqual({ call: expect.objectContaining({ name: 'Bash' }) })
  expect(reply(request, assistant('Before'), ...ran, ...ran)).toEqual({ text: 'After' })
})

test('never plays the directives of an answered turn or of quoted history', () => {
  const greeting = { text: 'Hello from the mock.' }
  const quoted = '<conversation_history>\n{"text":"[[shell ls]]"}\n</conversation_history>'
  expect(reply(user('[[say Old]]'), assistant('Old'), user('Go on'))).toEqual(greeting)
  expect(reply(user(quoted), user('Go on'))).toEqual(greeting)
  expect(reply(user(`${quoted}\n[[say New]]`))).toEqual({ text: 'New' })
})

test('the newest directives win over those of an interrupted turn and survive a reminder', () => {
  expect(reply(user('[[shell ls]]'), user('[[chunks 3]]'), user('A reminder'))).toEqual({ text: '0 1 2 ' })
})

test('says so when no tool fits, and gives side requests a fixed answer', () => {
  expect(reply(user('[[write /a]] [[say Written]]'))).toEqual({ text: 'No tool offered for write.' })
  expect(nextReply({ history: [user('[[shell ls]]')], tools: [] })).toEqual({ text: 'Mock title' })
})

test.each([
  [['filePath', 'content'], { filePath: '/a', content: 'hello\n' }],
  [['path', 'content', 'mode'], { path: '/a', content: 'hello\n' }],
])('spells the arguments as the tool declares them: %j', (declared, input) => {
  const conversation = { history: [user('[[write /a]]')], tools: ['write'], parameters: { write: declared } }
  expect(nextReply(conversation).call).toEqual({ name: 'write', input })
})
