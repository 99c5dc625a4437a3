// An agent whose one command prints 100 MB, and then runs until the file that it is given exists.
import { existsSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { scriptedSpawn } from '@dsh-llm-acp/testkit'

const [endFile] = process.argv.slice(2)
const agent = scriptedSpawn({
  async onPrompt(turn) {
    const update = (fields) => turn.update({ sessionUpdate: 'tool_call_update', toolCallId: 'flood', ...fields })
    const print = (data) => update({ _meta: { terminal_output_delta: { data } } })
    const rawInput = { command: 'flood' }
    await update({ sessionUpdate: 'tool_call', title: 'flood', kind: 'execute', status: 'in_progress', rawInput })
    for (let count = 0; count < 2000; count++) await print(`${'x'.repeat(49)}\n`.repeat(1000))
    await print('the last line\n')
    while (!existsSync(endFile)) await delay(50)
    await update({ status: 'completed', rawOutput: { exitCode: 0 } })
    await turn.play({ say: 'Flooded.' })
  },
})()
process.stdin.pipe(agent.stdin)
agent.stdout.pipe(process.stdout)
void agent.exited.then(() => process.exit())
