// The same turn as `one-turn-provider.js`, on acpx's runtime.
import { createAcpRuntime, createAgentRegistry, createRuntimeStore } from 'acpx/runtime'

const { command, args, env } = JSON.parse(process.argv[2])
const runtime = createAcpRuntime({
  cwd: process.cwd(),
  agentProcessEnv: env,
  sessionStore: createRuntimeStore({ stateDir: '.state' }),
  agentRegistry: createAgentRegistry({ overrides: { agent: [command, ...args] } }),
  permissionMode: 'deny-all',
})
const handle = await runtime.ensureSession({ sessionKey: 'bench', agent: 'agent', mode: 'persistent' })
const turn = runtime.startTurn({ handle, text: '[[chunks 3]]', mode: 'prompt', requestId: 'first' })
for await (const event of turn.events) {
  if (event.type === 'text_delta') process.stdout.write(event.text)
}
await turn.result
await runtime.shutdown()
