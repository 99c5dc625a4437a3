import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { setUp } from '../chat.ts'
import { namesIn } from './puppet.ts'
import { MODES, World, type Move } from './world.ts'

const WEIGHTS: Record<Move, number> = {
  prompt: 12,
  say: 8,
  end: 6,
  wait: 6,
  call: 3,
  ask: 3,
  finishCall: 3,
  steer: 3,
  cancel: 3,
  allow: 2,
  preset: 3,
  crash: 1,
  crashBeforeSaving: 1,
  hang: 2,
  reject: 1,
  fail: 1,
  wholeTurn: 6,
  refuse: 1,
  wake: 4,
  loseSession: 3,
  failStore: 1,
  anotherProvider: 2,
  compact: 1,
  changeLaunch: 1,
  rename: 1,
  removeAndAdd: 1,
  restart: 1,
}

/** Moves after which the agent is not healthy. */
const FAULTS: Move[] = ['crash', 'crashBeforeSaving', 'fail', 'refuse', 'loseSession', 'removeAndAdd', 'restart']

const schedules = fc.record({
  restore: fc.subarray(['resume', 'load'] as const as ('resume' | 'load')[]),
  steers: fc.boolean(),
  moves: fc.array(
    fc.record({
      move: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([move, weight]) => Array<Move>(weight).fill(move))),
      pick: fc.nat(29),
      // With few turns of the event loop, the next move lands in the middle of this one.
      loops: fc.constantFrom(12, 12, 0, 1, 2, 3),
    }),
    { minLength: 10, maxLength: 60, size: 'max' },
  ),
})

const rejections: unknown[] = []
const onRejection = (reason: unknown) => rejections.push(reason)

beforeEach(async () => {
  // Loading modules takes real time, so it happens before the clock stops.
  await setUp().chat.say('warm up')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] })
  process.on('unhandledRejection', onRejection)
})

afterEach(() => {
  vi.useRealTimers()
  process.off('unhandledRejection', onRejection)
})

test('1,000 random schedules lose nothing, repeat nothing and cross nothing', { timeout: 600_000 }, async () => {
  const endings = new Set<string>()
  const property = fc.asyncProperty(schedules, async ({ moves, ...agent }) => {
    vi.clearAllTimers()
    rejections.length = 0
    const world = new World(agent)
    for (const { move, pick, loops } of moves) {
      if (FAULTS.includes(move)) world.faults++
      await world.moves[move](pick)
      await world.turnLoop(loops)
      if (loops === 12) expectModesFollowPresets(world)
    }
    await world.drain()
    await expectRecovery(world)
    await world.close()

    expectEachRequestOnce(world)
    expectTurnsApart(world)
    expectNoSecondFailure(world)
    for (const { id, unasked } of world.users) expect(unasked.heard).toBe(world.unasked[id].join(''))
    expect(world.agent.overlaps).toEqual([])
    expect(world.agent.spawn.processes.filter(({ alive }) => alive)).toHaveLength(0)
    expect(rejections).toEqual([])
    for (const [finish] of world.users.flatMap(({ turns }) => turns.map(({ finishes }) => finishes))) {
      endings.add('failure' in finish ? finish.failure.code : finish.kind)
    }
  })
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 1000) })

  expect([...endings].filter((code) => ['INTERNAL', 'NOTHING_TO_SEND', 'TURN_IN_PROGRESS'].includes(code))).toEqual([])
  expect([...endings]).toEqual(
    expect.arrayContaining([
      'stop',
      'ABORTED',
      'AGENT_EXITED',
      'AGENT_ERROR',
      'EMPTY_ANSWER',
      'PROVIDER_CLOSED',
      'REFUSAL',
      'STORE_FAILED',
    ]),
  )
})

function expectModesFollowPresets({ agent, users }: World) {
  for (const { policy, current } of users) {
    const prompt = agent
      .running()
      .find(({ requests, turn }) => current?.requests.includes(requests[0]) && !turn.signal.aborted)
    if (prompt) expect(prompt.turn.session.mode).toBe(MODES[policy.preset])
  }
  for (const { requests, turn } of agent.resting()) {
    expect(turn.session.mode).toBe(MODES[users.find(({ id }) => requests[0].startsWith(id))!.policy.preset])
  }
}

/** Whatever went before, the next turn works, on a session that knows the conversation. */
async function expectRecovery(world: World) {
  world.mendStore()
  world.moves.wait(3)
  await world.turnLoop()
  for (const [index, user] of world.users.entries()) {
    world.moves.prompt(index)
    await world.drain()
    // A dead session that seems to restore shows itself only by refusing a message.
    if (user.turns.at(-1)!.finishes[0].failure?.code === 'REFUSAL') world.moves.prompt(index)
    await world.drain()
    expect(user.unasked.read).toBe(user.unasked.heard)
    expect(user.turns.at(-1)!.finishes).toEqual([{ kind: 'stop' }])
    const known = world.agent.prompts.at(-1)!.turn.session.prompts.flatMap(namesIn)
    expect(known).toEqual(expect.arrayContaining(user.answered))
  }
}

function expectEachRequestOnce({ agent, users }: World) {
  const requests = agent.prompts.flatMap((prompt) => prompt.requests)
  expect(requests).toEqual([...new Set(requests)])
  for (const { turn } of agent.prompts) {
    const known = turn.session.prompts.flatMap(namesIn)
    // History is repeated only after a prompt that the agent may have dropped.
    const earlier = agent.prompts.filter((prompt) => prompt.turn.session.id === turn.session.id)
    const turnOf = ({ requests }) =>
      users.flatMap(({ turns }) => turns).find((seen) => seen.requests.includes(requests[0]))
    if (earlier.every((prompt) => turnOf(prompt).finishes[0].kind === 'stop'))
      expect(known).toEqual([...new Set(known)])
    expect(new Set(known.map(([conversation]) => conversation)).size).toBeLessThan(2)
  }
  for (const seen of users.flatMap(({ turns }) => turns)) {
    if (seen.finishes[0].kind === 'stop') expect(requests).toEqual(expect.arrayContaining(seen.requests))
  }
}

/** No conversation fails twice in a row against a healthy agent. An empty answer is the schedule's own doing. */
function expectNoSecondFailure({ users }: World) {
  const hasFailed = ({ finishes: [{ kind, failure }] }) => kind === 'error' && failure.code !== 'EMPTY_ANSWER'
  for (const { turns } of users) {
    for (const [index, second] of turns.slice(1).entries()) {
      const first = turns[index]
      const isHealthy = first.faults[0] === second.faults[1]
      if (isHealthy && hasFailed(first)) expect(hasFailed(second) && second.finishes).toBe(false)
    }
  }
}

function expectTurnsApart({ agent, users }: World) {
  for (const user of users) {
    for (const { requests, text, cards, finishes } of user.turns) {
      const prompts = agent.prompts.filter((prompt) => requests.includes(prompt.requests[0]))
      const said = prompts.flatMap((prompt) => prompt.said).join('')
      expect(finishes).toHaveLength(1)
      expect(requests).toEqual(expect.arrayContaining(prompts.flatMap((prompt) => prompt.requests)))
      expect(text).toBe(finishes[0].kind === 'stop' ? said : said.slice(0, text.length))
      expect(cards.filter(({ isClosed }) => !isClosed)).toEqual([])
      expect(requests).toEqual(expect.arrayContaining(cards.map(({ call }) => call.arguments.command)))
    }
    const ids = user.turns.flatMap(({ cards }) => cards.map(({ call }) => call.id))
    expect(ids).toEqual([...new Set(ids)])
    for (const { summary } of user.approvals) expect(summary).toContain(`${user.id}.`)
    const asked = agent.prompts.filter(({ requests }) => requests[0].startsWith(user.id))
    expect(asked.flatMap(({ answers }) => answers).filter(Boolean).length).toBeLessThanOrEqual(user.allowances)
  }
}
