// Runs the agent in DISGUISED_AGENT under another name, so that no dialect recognises it.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'

const [command, ...args] = JSON.parse(process.env.DISGUISED_AGENT!)
const agent = spawn(command, args, { stdio: ['inherit', 'pipe', 'inherit'] })
agent.on('close', (code) => process.exit(code ?? 1))

for await (const line of createInterface({ input: agent.stdout })) {
  console.log(line.replace(/"agentInfo":\{[^}]*\}/, '"agentInfo":{"name":"some-agent","version":"1"}'))
}
