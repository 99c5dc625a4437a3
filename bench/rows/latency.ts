import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startMockModel } from '@dsh-llm-acp/testkit'
import { setUpRealAgent } from '../../e2e/support/real-agent.ts'
import type { Client, Connect } from '../clients/client.ts'
import * as provider from '../clients/provider.ts'
import * as sdk from '../clients/sdk.ts'
import { timeFirstText } from '../support/measure.ts'
import { interleave, runProgram } from '../support/rounds.ts'
import { amount, ratioLine, type Line, type Row } from '../support/table.ts'

const WARM_UP_TURNS = 5
const TURNS = 41
/** Lets the work that an agent does after a turn end before the next is timed. */
const PAUSE_MS = 100
const LONE_CHUNKS = 1000
const ROUNDS = 3

export const latency: Row = async (scratch) => [await warmTurn(scratch), await loneChunk(scratch)]

async function warmTurn(scratch: string): Promise<Line> {
  const mock = await startMockModel()
  const start = (connect: Connect): Promise<Client> => {
    const { server } = setUpRealAgent('claude', mkdtempSync(join(scratch, 'home-')), mock)
    return connect(server, mkdtempSync(join(scratch, 'workspace-')))
  }
  const clients = { ours: await start(provider.connect), bare: await start(sdk.connect) }
  const turnOf =
    ({ prompt }: Client) =>
    () =>
      sleep(PAUSE_MS).then(() => timeFirstText(prompt))
  const turns = { ours: turnOf(clients.ours), bare: turnOf(clients.bare) }
  await interleave(WARM_UP_TURNS, turns)
  const { ours, bare } = await interleave(TURNS, turns)
  await Promise.all([clients.ours.close(), clients.bare.close(), mock.close()])
  return ratioLine('Warm turn on Claude, prompt to first text', {
    ours: ours.ms,
    base: bare.ms,
    baseName: 'a bare SDK client',
    unit: 'ms',
    limit: 1.1,
  })
}

async function loneChunk(scratch: string): Promise<Line> {
  const read = (client: string) => () => runProgram<{ p99Ms: number }>('lone-chunks', scratch, client, LONE_CHUNKS)
  const { ours, bare } = await interleave(ROUNDS, { ours: read('provider'), bare: read('readline') })
  const added = ours.p99Ms - bare.p99Ms
  return {
    work: 'A lone chunk through `provider`, p99',
    ours: amount(ours.p99Ms, 'ms'),
    comparedWith: `readline + \`JSON.parse\`: ${amount(bare.p99Ms, 'ms')}`,
    result: `${added < 0 ? '' : '+'}${added.toFixed(2)} ms`,
    target: { text: '< 1 ms', met: added < 1 },
  }
}
