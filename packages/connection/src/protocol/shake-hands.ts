import { PROTOCOL_VERSION, type ClientCapabilities, type InitializeResponse } from '@agentclientprotocol/sdk'
import * as z from 'zod/mini'
import manifest from '../../package.json' with { type: 'json' }
import type { AgentClientOptions } from '../client-types.ts'
import type { Context } from '../context.ts'
import type { Lifeline } from '../transport/transport.ts'
import { seconds, within } from '../wait.ts'
import { listOf, maybe } from './lenient.ts'
import { Refusal } from './refusal.ts'
import type { RemoteAgent } from './remote-agent.ts'
import { texts } from './texts.ts'

const commandParts = { args: maybe(z.array(z.string())), env: maybe(z.record(z.string(), z.string())) }
const WireMethod = z.looseObject({
  id: z.string(),
  name: z.catch(z.string(), ''),
  description: maybe(z.string()),
  ...commandParts,
  _meta: maybe(z.looseObject({ 'terminal-auth': maybe(z.looseObject({ command: z.string(), ...commandParts })) })),
})
const WireHandshake = z.looseObject({
  protocolVersion: z.number(),
  agentCapabilities: maybe(z.looseObject({})),
  agentInfo: maybe(z.looseObject({ name: z.string(), version: z.catch(z.string(), ''), title: maybe(z.string()) })),
  authMethods: listOf(WireMethod),
})

/** Any failure ends the process. */
export async function shakeHands(context: Context, agent: RemoteAgent, life: Lifeline): Promise<InitializeResponse> {
  const { name, options, timeouts } = context
  const otherVersion = (theirs: string | number): Error =>
    life.fail('INIT_FAILED', texts.otherVersion({ name, theirs, ours: PROTOCOL_VERSION }))

  const request = agent.initialize({
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: clientCapabilities(options),
    clientInfo: options.clientInfo ?? { name: manifest.name, version: manifest.version },
  })
  const response = await within(timeouts.initTimeoutMs, request, () => {
    throw life.fail('INIT_TIMEOUT', texts.handshakeTimeout({ name, limit: seconds(timeouts.initTimeoutMs) }))
  }).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error
    // Only version 2 and later have this refusal.
    if (error.otherVersions) throw otherVersion(error.otherVersions.join(', ') || '2+')
    throw life.fail('INIT_FAILED', texts.handshakeRefused({ name, reason: error.reason }))
  })

  const handshake = WireHandshake.safeParse(response).data
  if (!handshake) throw life.fail('INIT_FAILED', texts.handshakeInvalid({ name }))
  if (handshake.protocolVersion !== PROTOCOL_VERSION) throw otherVersion(handshake.protocolVersion)
  return handshake as InitializeResponse
}

/** Files are never offered. Terminals are served only where there is a POSIX shell. */
function clientCapabilities({ capabilities = {}, terminals }: AgentClientOptions): ClientCapabilities {
  const { fs: _fs, terminal: _terminal, ...given } = capabilities
  return {
    ...given,
    ...(terminals && process.platform !== 'win32' && { terminal: true }),
    auth: { terminal: true, ...given.auth },
    elicitation: { form: {}, url: {}, ...given.elicitation },
    session: { configOptions: { boolean: {} }, ...given.session },
    // Agents that predate terminal methods name their login command only to a client that declares this.
    _meta: { 'terminal-auth': true, ...given._meta },
  }
}
