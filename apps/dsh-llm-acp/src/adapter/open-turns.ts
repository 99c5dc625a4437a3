import type { Provider, Turn, TurnRequest } from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate'
import type { Host, HostConversation, HostRequest } from '../host/host.ts'
import { streamStep } from './stream-step.ts'

interface OpenTurn {
  turn: Turn
  route: string
  close(): void
}

/** The agent turns that are under way. Each tool call ends a dsh step, and the next step carries on with the same turn. */
export class OpenTurns {
  readonly #turns = new Map<string, OpenTurn>()
  readonly #provider: Provider
  readonly #host: Host
  readonly #onClose: (route: string) => void

  constructor(provider: Provider, host: Host, onClose: (route: string) => void) {
    this.#provider = provider
    this.#host = host
    this.#onClose = onClose
  }

  routes(): string[] {
    return [...this.#turns.values()].map(({ route }) => route)
  }

  step(
    request: HostRequest,
    conversation: HostConversation,
    toTurnRequest: () => TurnRequest,
  ): AsyncIterable<StreamChunk> {
    let open = this.#turns.get(conversation.id)
    if (open) {
      // Context alone does not interrupt the agent; it goes with the next message.
      const input = request.newInput()
      if (input.some(({ role }) => role === 'user')) open.turn.steer(input)
    } else {
      open = this.#open(request.route, conversation, toTurnRequest())
    }
    return streamStep(open.turn, conversation, this.#host, open.close)
  }

  #open(route: string, conversation: HostConversation, request: TurnRequest): OpenTurn {
    const turn = this.#provider.startTurn(request)
    const close = (): void => {
      release()
      turn.cancel()
      if (this.#turns.get(conversation.id) !== open) return
      this.#turns.delete(conversation.id)
      this.#onClose(route)
    }
    const release = conversation.holdTurn({ onTurnEnd: close, onPolicyChange: () => turn.policyChanged() })
    const open = { turn, route, close }
    this.#turns.set(conversation.id, open)
    return open
  }
}
