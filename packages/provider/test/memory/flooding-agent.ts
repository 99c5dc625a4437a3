// An agent that answers its second prompt with the flood named on its command line, and any other with a greeting.
import { scriptedSpawn } from '@dsh-llm-acp/testkit'

const lines = `${'x'.repeat(999)}\n`.repeat(50)
const floods = {
  'endless line': [{ stdout: 'x'.repeat(50_000), times: Infinity }],
  stderr: [{ stderr: lines, times: 6000 }],
  stdout: [{ stdout: lines, times: 6000 }],
  'tool output': Array(20).fill({ tool: { title: 'cat', kind: 'execute', output: lines.repeat(200) } }),
}

let prompts = 0
const agent = scriptedSpawn({
  onPrompt: (turn) => turn.play(...(++prompts === 2 ? floods[process.argv[2]] : []), { say: 'Hello' }),
})()
process.stdin.pipe(agent.stdin)
agent.stdout.pipe(process.stdout)
agent.stderr.pipe(process.stderr)
