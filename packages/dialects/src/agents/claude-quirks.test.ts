import { expect, test } from 'vitest'
import { claude } from './claude.ts'

const { readSignal, readQuota } = claude.dialect.quirks

test.each([
  [{ subtype: 'session_state_changed', state: 'requires_action' }, { working: true }],
  [{ subtype: 'session_state_changed', state: 'idle' }, { working: false }],
  [
    { subtype: 'background_tasks_changed', tasks: [{ task_id: 'a', description: 'Build' }, 7] },
    { tasks: [{ id: 'a', label: 'Build', stoppable: false }] },
  ],
  [{ subtype: 'init' }, undefined],
])('reads its own message %j', (message, signal) => {
  expect(readSignal('_claude/sdkMessage', { message })).toEqual(signal)
})

test('reads a rate limit from a usage update', () => {
  const limit = { rateLimitType: 'five_hour', status: 'allowed_warning', utilization: 0.815, resetsAt: 1_800_000_000 }
  expect(readQuota({ '_claude/rateLimit': limit })).toMatchObject({
    usedPercent: 81.5,
    resetsAt: 1.8e12,
    state: 'warning',
  })
  expect(readQuota({ '_claude/model': 'opus' })).toBeUndefined()
})
