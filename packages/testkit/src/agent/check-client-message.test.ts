import { expect, test } from 'vitest'
import { checkClientMessage } from './check-client-message.ts'

test.each([
  [{ id: 1, method: 'session/new', params: { cwd: '/a' } }, undefined, 'mcpServers'],
  [{ id: 1, method: 'session/new', params: { cwd: '.', mcpServers: [] } }, undefined, 'not an absolute path'],
  [
    { id: 1, method: 'session/prompt', params: { sessionId: 's', prompt: [{ type: 'text' }] } },
    undefined,
    '#/prompt/0',
  ],
  [{ method: 'session/cancel', params: { sessionId: 7 } }, undefined, '#/sessionId'],
  [{ id: 1, method: 'session/steer', params: {} }, undefined, 'no such method'],
  [{ id: 1, result: { outcome: { outcome: 'selected' } } }, 'session/request_permission', 'optionId'],
])('a message that breaks ACP is named with its fault: %#', (message, answers, fault) => {
  expect(() => checkClientMessage(message, answers)).toThrow(fault)
})

test.each([
  [{ id: 1, method: 'session/new', params: { cwd: '/a', mcpServers: [] } }, undefined],
  [{ id: 1, method: '_vendor/thing', params: 7 }, undefined],
  [{ id: 1, result: 7 }, 'vendor/thing'],
  [{ id: 1, error: { code: -32601, message: 'No' } }, 'terminal/create'],
])('a valid message, an extension and an error pass: %#', (message, answers) => {
  expect(() => checkClientMessage(message, answers)).not.toThrow()
})
