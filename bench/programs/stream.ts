// Arguments: a client, a verb of the agent, a count. Prints what reading that answer costs.
import type { Connect } from '../clients/client.ts'
import { BENCH_AGENT, readAnswer } from '../support/bench-agent.ts'
import { measureCpu } from '../support/measure.ts'

const [name, verb, count] = process.argv.slice(2)
const { connect }: { connect: Connect } = await import(`../clients/${name}.ts`)
const client = await connect(BENCH_AGENT, process.cwd())
await readAnswer(client.prompt, 'chunks', 1)
console.log(JSON.stringify(await measureCpu(() => readAnswer(client.prompt, verb!, Number(count)))))
await client.close()
