import type { Model, Provider, Turn, TurnRequest } from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate'
import type { Host, HostConversation, HostRequest } from '../host/host.ts'
import { streamStep } from './stream-step.ts'

interface OpenTurn {
  turn: Turn
  route: string
  modelId: string
  /** As it was described when the turn began. */
  model: Promise<Model> | undefined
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

  /** A model on which a turn is running. An edit of its server may have left nothing else known of it. */
  runningModel(route: string, id: string): Promise<Model> | undefined {
    return [...this.#turns.values()].find((open) => open.route === route && open.modelId === id)?.model
  }

  step(
    request: HostRequest,
    conversation: HostConversation,
    toTurnRequest: () => TurnRequest,
  ): AsyncIterable<StreamChunk> {
    let open = this.#turns.get(conversation.id)
    if (open) {
      const steering = request.steering()
      if (steering.length > 0) open.turn.steer(steering)
    } else {
      open = this.#open(request, conversation, toTurnRequest())
    }
    return streamStep(open.turn, conversation, this.#host, open.close)
  }

  #open({ route, model: modelId }: HostRequest, conversation: HostConversation, request: TurnRequest): OpenTurn {
    const turn = this.#provider.startTurn(request)
    const close = (): void => {
      release()
      turn.cancel()
      if (this.#turns.get(conversation.id) !== open) return
      this.#turns.delete(conversation.id)
      this.#onClose(route)
    }
    const release = conversation.holdTurn({ onTurnEnd: close, onPolicyChange: () => turn.policyChanged() })
    const model = this.#provider.server(request.server)?.describeModel(modelId)
    const open = { turn, route, modelId, model, close }
    this.#turns.set(conversation.id, open)
    return open
  }
}
