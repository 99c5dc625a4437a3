import { expect, test } from 'vitest'
import { systemText } from './system-text.ts'

const system = (texts, source = {}) => ({
  role: 'system',
  content: texts.map((text) => ({ type: 'text', text })),
  source: { kind: 'system-prompt', ...source },
})
const active = (name, order, contentIndex) => ({ name, state: 'active', order, contentIndex })
const user = { role: 'user', content: [{ type: 'text', text: 'Hello' }], source: { kind: 'user' } }
const head = system(['Persona', 'Plan'], { reset: true, sections: [active('persona', 0, 0), active('plan', 9, 1)] })

test.each([
  ['beside the messages', { system: 'Beside', messages: [user] }, 'Beside'],
  ['absent', { messages: [user] }, undefined],
  ['sent again whole', { messages: [system(['Old']), user, system(['New'])] }, 'New'],
  ['followed by an emptied one', { messages: [system(['Head']), user, system([])] }, 'Head'],
  ['in sections', { messages: [head, user] }, 'Persona\n\nPlan'],
  [
    'with a section changed and one added, without the notice',
    { messages: [head, system(['Notice', 'P2', 'Rules'], { sections: [active('persona', 0, 1), active('r', 5, 2)] })] },
    'P2\n\nRules\n\nPlan',
  ],
  [
    'with a section retired',
    { messages: [head, system(['Notice'], { sections: [{ name: 'plan', state: 'retired' }] })] },
    'Persona',
  ],
  ['reset to nothing', { messages: [head, system([], { reset: true, sections: [] })] }, undefined],
])('reads a system prompt that is %s', (_name, request, text) => {
  expect(systemText(request)).toBe(text)
})
