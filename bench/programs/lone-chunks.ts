// Arguments: a client, a count. Prints how long a chunk takes from the agent's write to the client's caller.
import assert from 'node:assert/strict'
import type { Connect } from '../clients/client.ts'
import { BENCH_AGENT } from '../support/bench-agent.ts'
import { quantile } from '../support/rounds.ts'

const [name, count] = process.argv.slice(2)
const { connect }: { connect: Connect } = await import(`../clients/${name}.ts`)
const client = await connect(BENCH_AGENT, process.cwd())
await client.prompt('[[stamps 200]]', () => {})
// Start-up's garbage would otherwise be collected during the measurement.
gc!()
const delays: number[] = []
await client.prompt(`[[stamps ${count}]]`, (text) => {
  const now = process.hrtime.bigint()
  for (const stamp of text.trim().split(' ')) delays.push(Number(now - BigInt(stamp)) / 1e6)
})
assert.equal(delays.length, Number(count))
console.log(JSON.stringify({ p99Ms: quantile(delays, 0.99) }))
await client.close()
