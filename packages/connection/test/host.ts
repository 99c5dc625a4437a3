// A host process for tests: it plays each list of steps as one prompt, prints the outcomes and exits without a stop.
import { script } from '@dsh-llm-acp/testkit'
import { createAgentClient } from '../src/index.ts'

const { launch, turns } = JSON.parse(process.argv[2])
const client = createAgentClient({ name: 'Agent', launch })
const outcomes = []
for (const steps of turns) {
  const session = await (await client.connect()).newSession({ cwd: process.cwd() })
  const prompt = session.prompt([{ type: 'text', text: script(...steps) }], { onUpdate() {} })
  outcomes.push(
    await prompt.then(
      ({ stopReason }) => stopReason,
      ({ code }) => code,
    ),
  )
}
console.log(JSON.stringify({ outcomes }))
process.exit(0)
