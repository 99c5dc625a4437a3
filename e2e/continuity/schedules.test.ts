import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh, transcriptOf } from '../support/index.ts'
import { SchedulePlayer } from './schedule-player.ts'
import { schedules, SERVERS } from './schedule.ts'

const SEED = Number(process.env.E2E_SEED || 1)
const SCHEDULES = 24
const AT_ONCE = 3

const tagsIn = (value) => [...new Set(JSON.stringify(value).match(/tag\d+x/g))]
const isRequest = ({ type, data }) => type === 'user/message' && data.source.kind === 'user'

test(`${SCHEDULES} random schedules lose, repeat and cross nothing, and every log reloads (seed ${SEED})`, async () => {
  const dsh = await createDsh()
  const web = await dsh.startWeb()
  const player = new SchedulePlayer(dsh, web)
  await web.untilRoute('resume')
  const lives = []
  for (const runs of await schedules(SCHEDULES, SEED)) {
    lives.push({ runs, conversation: await player.open(SERVERS[lives.length % SERVERS.length]) })
  }

  for (const [run, signal] of ['SIGKILL', 'SIGTERM'].entries()) {
    await inLanes(lives, async ({ runs, conversation }) => {
      for (const turn of runs[run].turns) await player.play(conversation, turn)
    })
    await inLanes(lives, ({ runs, conversation }) => player.leaveOpen(conversation, runs[run].cutOff))
    await web.restart(signal)
  }

  await inLanes([...player.chats.entries()], async ([index, chat]) => {
    await chat.selectModel({ provider: `acp-${SERVERS[index % SERVERS.length]}`, model: 'default' })
    const last = await chat.run(script({ say: `done:tag${10_000 + index}x` }))
    expect(last).toMatchObject({ order: ['text'], end: { kind: 'completed' } })
  })
  await web.restart()

  const prompts = Object.values(player.agents).flatMap((agent) => agent.prompts())
  const deliveries = prompts.flatMap(({ text }) => text.match(/^#script .*/gm) ?? []).flatMap(tagsIn)
  expect(
    deliveries.filter((tag, index) => deliveries.indexOf(tag) < index),
    'requests delivered twice',
  ).toEqual([])

  const endings = new Set()
  for (const chat of player.chats) {
    const log = dsh.readLog(chat.id)
    expect((await chat.history()).order).toEqual(transcriptOf(log).order)
    const earlier = []
    for (const turn of turnsOf(log)) endings.add(checkTurn(turn, earlier))
    checkContext(log, prompts)
  }
  expect([...endings]).toEqual(expect.arrayContaining(['completed', 'aborted', 'error', 'interrupted']))
  expect(dsh.output.replaceAll(/^dsh web: .*\n/gm, '')).toBe('')
  await expect.poll(() => dsh.processes()).toEqual([])
}, 900_000)

async function inLanes(items, work) {
  const waiting = items.values()
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const item of waiting) await work(item)
    }),
  )
}

function turnsOf(log) {
  const starts = log.flatMap(({ type }, index) => (type === 'turn/start' ? index : []))
  return starts.map((start, index) => log.slice(start, starts[index + 1]))
}

/** Returns how the turn ended, and adds its requests to `earlier`. */
function checkTurn(events, earlier) {
  expect(events.filter(({ type }) => type === 'turn/end')).toHaveLength(1)
  const { text, reasoning, cards, todos, end } = transcriptOf(events)
  const asked = tagsIn(events.filter(isRequest))
  earlier.push(...asked)
  // Calls that Stop kept from their cards are shown in a turn that nobody asked for.
  const showsLeftOver = events.some(
    ({ type, data }) => type === 'user/message' && /had also done/.test(data.source.summary),
  )
  expect(showsLeftOver ? asked : [], 'steering that was sent after Stop').toEqual([])
  expect(showsLeftOver ? earlier : asked, 'output of another turn').toEqual(expect.arrayContaining(tagsIn(cards)))
  expect(asked, 'output of another turn').toEqual(expect.arrayContaining(tagsIn([text, reasoning, todos])))
  expect(
    cards.filter(({ output }) => output === undefined),
    'open cards',
  ).toEqual([])
  if (end.kind === 'completed') expect(text.match(/(?<=done:)tag\d+x/g) ?? [], 'answers').toEqual(asked)
  return end.kind
}

/**
 * The agent session that gets a request has been told each earlier one once, and nothing of another conversation.
 * It may lack one that a compaction replaced, or whose turn was cut short.
 */
function checkContext(log, prompts) {
  const earlier = []
  let needed = []
  for (const events of turnsOf(log)) {
    const asked = tagsIn(events.filter(isRequest))
    earlier.push(...asked)
    const at = prompts.findIndex(({ text }) => new RegExp(`^#script .*${asked[0]}`, 'm').test(text))
    if (at >= 0) {
      const session = prompts.slice(0, at + 1).filter(({ sessionId }) => sessionId === prompts[at].sessionId)
      const told = session.flatMap(({ text }) => text.match(/^(#script |\{"role":"user").*/gm) ?? []).flatMap(tagsIn)
      expect(told, `what the session of ${asked[0]} was told`).toEqual(earlier.filter((tag) => told.includes(tag)))
      expect(told, `what the session of ${asked[0]} lacks`).toEqual(expect.arrayContaining(needed))
    }
    if (transcriptOf(events).end.kind === 'completed') needed.push(...asked)
    if (events.some(({ type }) => type === 'compaction/summary')) needed = []
  }
}
