import { PROTOCOL_VERSION, type ClientCapabilities, type InitializeResponse } from '@agentclientprotocol/sdk'
import * as z from 'zod/mini'
import type { Context } from './context.ts'
import { listOf, maybe } from './lenient.ts'
import { seconds, within } from './wait.ts'
import { Refusal } from './wire/refusal.ts'
import type { Wire } from './wire/wire.ts'

const WireHandshake = z.looseObject({
  protocolVersion: z.number(),
  agentCapabilities: maybe(z.looseObject({})),
  agentInfo: maybe(z.looseObject({ name: z.string(), version: z.catch(z.string(), ''), title: maybe(z.string()) })),
  authMethods: listOf(
    z.looseObject({
      id: z.string(),
      name: z.catch(z.string(), ''),
      description: maybe(z.string()),
      args: maybe(z.array(z.string())),
      env: maybe(z.record(z.string(), z.string())),
    }),
  ),
})

/** Sends `initialize`. Any failure ends the process. */
export async function shakeHands(context: Context, wire: Wire): Promise<InitializeResponse> {
  const { initTimeoutMs } = context.timeouts
  const request = wire.request('initialize', {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: clientCapabilities(context.options.capabilities ?? {}),
    clientInfo: context.options.clientInfo,
  })
  const response = await within(initTimeoutMs, request, () => {
    throw wire.process.fail(
      'INIT_TIMEOUT',
      `did not answer the handshake within ${seconds(initTimeoutMs)}. Check that its command and arguments start an ACP agent, or raise "initTimeoutMs".`,
    )
  }).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error
    throw wire.process.fail('INIT_FAILED', `refused the handshake: ${error.reason}. Check that it supports ACP.`)
  })

  const handshake = WireHandshake.safeParse(response).data
  if (!handshake) throw wire.process.fail('INIT_FAILED', 'sent an invalid handshake. Check that it supports ACP.')
  if (handshake.protocolVersion !== PROTOCOL_VERSION) {
    throw wire.process.fail(
      'INIT_FAILED',
      `speaks ACP version ${handshake.protocolVersion}. Use a release of it that speaks version ${PROTOCOL_VERSION}.`,
    )
  }
  return handshake as InitializeResponse
}

/** Files and terminals are never offered: the agent runs its own tools. */
function clientCapabilities({ fs: _fs, terminal: _terminal, ...given }: ClientCapabilities): ClientCapabilities {
  return {
    ...given,
    auth: { terminal: true, ...given.auth },
    elicitation: { form: {}, url: {}, ...given.elicitation },
  }
}
