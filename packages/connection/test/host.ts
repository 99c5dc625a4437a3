// A host process for tests: it starts an agent and ends without stopping it.
import { writeSync } from 'node:fs'
import { createAgentClient } from '../src/index.ts'

const { launch, ending } = JSON.parse(process.argv[2])
await createAgentClient({ name: 'Agent', launch, timeouts: { disposeGraceMs: 200 } }).connect()
writeSync(1, 'connected')
if (ending === 'exit') process.exit(0)
process.kill(process.pid, ending)
