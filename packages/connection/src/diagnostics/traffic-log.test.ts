import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { END_TURN, rpcError, scratchFolder, setUp, startPrompt } from '../../test/fake-agent.ts'
import { createDebugDump } from './create-debug-dump.ts'
import { createFrameMasker } from './create-frame-masker.ts'
import { Secrets } from './secrets.ts'

const KEY = 'sk-Zq81"Lm42/Xw77Pd03'
const launch = { command: process.execPath, env: { API_KEY: KEY } }

function readDump(folder) {
  const [name] = readdirSync(folder)
  const file = join(folder, name)
  return {
    name,
    file,
    events: readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  }
}

test('keeps the latest entries, cut, and never half a secret', () => {
  const { client } = setUp({}, { launch })
  for (let count = 1; count < 1200; count++) client.note(`${count}`)
  client.note(`${'x'.repeat(3990)}${KEY}${'y'.repeat(1e6)}`)
  const entries = client.traffic()
  expect(entries.map(({ seq }) => seq)).toEqual(Array.from({ length: 500 }, (_, index) => 701 + index))
  expect(entries.at(-1).text).toMatch(/^x+\[redacted\]… \(\d+ more characters\)$/)
})

test('a secret stays masked in what was logged before it was forgotten', () => {
  const { client } = setUp()
  const forget = client.addSecret('bridge-token')
  client.note('sent bridge-token')
  forget()
  expect(client.traffic()[0].text).toBe('sent [redacted]')
})

test('echoed secrets reach no dump, log, error, status or stderr', async () => {
  const debugDir = scratchFolder()
  const { open, client } = setUp(
    {
      'session/prompt': ({ sessionId }, agent) => {
        for (const text of [KEY, KEY.slice(0, 7), KEY.slice(7, 12), KEY.slice(12), 'header-Hh55'])
          agent.say(sessionId, text)
        agent.write(`noise ${KEY}\n`)
        for (const text of [KEY.slice(0, 9), KEY.slice(9)]) agent.stderr.write(text)
        return rpcError(401, `Bad key ${KEY}`, { details: { key: KEY } })
      },
    },
    { launch, debugDir },
  )
  const session = await open({
    mcpServers: [{ name: 'm', command: 'm', args: [], env: [{ name: 'M_TOKEN', value: 'header-Hh55' }] }],
  })
  const error = await startPrompt(session).done.catch((caught) => caught)
  const stderr = (await client.connect()).stderrTail()
  await client.stop()
  const outputs = [readDump(debugDir).events, client.traffic(), [error.stack, error.cause.stack], stderr]
  for (const output of outputs) expect(JSON.stringify(output)).toContain('[redacted]')
  expect(JSON.stringify([outputs, client.status])).not.toMatch(/Zq81|Lm42|Xw77|Pd03|Hh55/)
})

test('the dump holds every event whole, in a private file', async () => {
  const debugDir = join(scratchFolder(), 'new')
  const long = 'x'.repeat(50_000)
  const { open } = setUp({ 'session/prompt': (_, agent) => (agent.say('unknown', long), END_TURN) }, { debugDir })
  await startPrompt(await open()).done
  const { name, file, events } = readDump(debugDir)
  expect(name).toMatch(/^acp-node-[\dTZ-]+-4242\.jsonl$/)
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect(events.map(({ kind }) => kind).join(' ')).toBe('note sent received sent received sent received received')
  expect(events[6].message.params.update.content.text).toBe(long)
  expect(Date.parse(events[6].time)).toBeGreaterThan(0)
})

test('a dump ends at its limit, with one warning', () => {
  const [folder, warn] = [scratchFolder(), vi.fn()]
  const dump = createDebugDump({ launch, secrets: new Secrets(), warn }, folder, 1, 1)
  for (let count = 0; count < 5; count++) dump('stderr', 'é'.repeat(200_000))
  expect(readDump(folder).events).toHaveLength(2)
  expect(warn.mock.calls).toEqual([[expect.objectContaining({ en: expect.stringContaining('limit of 1 MiB') })]])
})

test('a frame with no secret is kept as the agent spelt it', () => {
  const secrets = new Secrets()
  secrets.add(KEY)
  const frame = '{ "id": 12345678901234567890, "result": "\\u00e9" }'
  expect(createFrameMasker(secrets)(frame)).toBe(frame)
})

test('a dump that cannot be written warns once and leaves the connection alone', async () => {
  const debugDir = join(scratchFolder(), 'file')
  writeFileSync(debugDir, '')
  const { open, warnings } = setUp({}, { debugDir })
  expect(await startPrompt(await open()).done).toEqual(END_TURN)
  expect(warnings).toEqual([expect.stringContaining('debug dump has ended')])
})
