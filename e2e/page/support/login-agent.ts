// An agent that signs in through a browser. It shows the URL that it is given, and waits for the file.
import { existsSync, rmSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { RpcError, scriptedSpawn } from '@dsh-llm-acp/testkit'

const [url, signedInFile, ...otherMethods] = process.argv.slice(2)
const agent = scriptedSpawn({
  name: 'login-agent',
  authMethods: [{ id: 'browser', name: 'Log in with a browser' }, ...otherMethods.map((id) => ({ id, name: id }))],
  authRequiredAt: 'session/new',
  methods: {
    initialize: (_params, next) => ({ ...next(), agentCapabilities: { auth: { logout: {} } } }),
    logout: () => rmSync(signedInFile),
    async authenticate(_params, next, client) {
      const request = { mode: 'url', url, elicitationId: 'login', requestId: 1, message: 'Log in' }
      const { action } = await client.request('elicitation/create', request)
      if (action !== 'accept') throw new RpcError(-32000, 'The login page was refused')
      while (!existsSync(signedInFile)) await delay(50)
      return next()
    },
  },
})()
process.stdin.pipe(agent.stdin)
agent.stdout.pipe(process.stdout)
void agent.exited.then(() => process.exit())
