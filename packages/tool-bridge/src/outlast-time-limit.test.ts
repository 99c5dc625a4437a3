import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { outlastTimeLimit } from './outlast-time-limit.ts'

const DONE = { content: [{ type: 'text', text: 'done' }], isError: false }
const STILL_RUNNING = { content: [{ text: expect.stringContaining('still running') }], isError: false }

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function setUp() {
  const runs = []
  const closed = new AbortController()
  const call = outlastTimeLimit(
    (request) => new Promise((resolve) => runs.push({ ...request, resolve })),
    300_000,
    closed.signal,
  )
  const ask = (text, signal = new AbortController().signal) => call({ name: 'build', arguments: { text }, signal })
  const askTooLong = async (text) => (await Promise.all([ask(text), vi.advanceTimersByTimeAsync(299_000)]))[0]
  return { runs, closed, ask, askTooLong }
}

test('a long call runs once, and its result goes to the same request made again', async () => {
  const { runs, ask, askTooLong } = setUp()
  expect([await askTooLong('a'), await askTooLong('a')]).toMatchObject([STILL_RUNNING, STILL_RUNNING])
  runs[0].resolve(DONE)
  expect(await ask('a')).toBe(DONE)
  expect(runs).toMatchObject([{ signal: { aborted: false } }])

  void ask('a')
  expect(runs, 'a request after the result is a new call').toHaveLength(2)
})

test('other arguments, or a twin that is still waited for, make a call of their own', async () => {
  const { runs, ask, askTooLong } = setUp()
  await askTooLong('a')
  for (const text of ['b', 'b']) void ask(text)
  expect(runs.map((run) => run.arguments.text)).toEqual(['a', 'b', 'b'])
})

test('a call is aborted when the agent cancels it, when nobody comes back, and when the endpoint closes', async () => {
  const { runs, closed, ask, askTooLong } = setUp()
  const aborted = () => runs.map(({ signal }) => signal.aborted)
  await askTooLong('cancelled')
  await expect(ask('cancelled', AbortSignal.abort())).rejects.toThrow(/cancelled/)
  await askTooLong('forgotten')
  expect(aborted()).toEqual([true, false])
  await askTooLong('closed')
  expect(aborted()).toEqual([true, true, false])
  closed.abort()
  expect(aborted()).toEqual([true, true, true])
})
