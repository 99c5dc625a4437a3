import type { InitializeResponse } from '@agentclientprotocol/sdk'
import type { Dialect } from './dialect.ts'
import { asObject } from './json.ts'

/** The steering extension that several agents share, if the handshake offers it. */
export function steeringOf(handshake: InitializeResponse): Dialect['steering'] {
  if (asObject(handshake._meta?.steering).supported !== true) return undefined
  return {
    request: (sessionId, prompt) => ({
      method: '_session/steering',
      // Without this, an agent that has just finished starts a turn that no prompt waits for.
      params: { sessionId, prompt, _meta: { steering: { idleBehavior: 'promptRequired' } } },
    }),
    accepted: (response) => asObject(response).outcome === 'injected',
  }
}
