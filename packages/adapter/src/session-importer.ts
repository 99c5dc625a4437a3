import { AcpError } from '@dsh-llm-acp/base'
import type { HeldConversation, PastTurn } from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate/chunks'
import type { Host, HostConversation, ImportingConversation, Selection } from './host.ts'
import { withImageNotes } from './show-images.ts'
import { streamStep } from './stream-step.ts'
import { texts } from './texts.ts'

/** Shows an agent's own session in the host's conversation, by answering each old message with its old answer. */
export class SessionImporter {
  readonly #host: Host
  /** By conversation: the turn that is being shown, once the session has loaded. */
  readonly #showing = new Map<string, PastTurn | undefined>()

  constructor(host: Host) {
    this.#host = host
  }

  isImporting(conversationId: string): boolean {
    return this.#showing.has(conversationId)
  }

  async import(
    conversation: ImportingConversation,
    selection: Selection,
    held: HeldConversation,
    sessionId: string,
  ): Promise<void> {
    const { id } = conversation
    if (this.isImporting(id) || !conversation.standing().isBlank) throw new AcpError('BAD_CALL', texts.notBlank())
    this.#showing.set(id, undefined)
    let turns: PastTurn[] = []
    await conversation
      .playPast(selection, {
        messages: held.importSession(sessionId).then((loaded) => (turns = loaded)),
        onLogged: (index) => this.#showing.set(id, turns[index]),
      })
      .finally(() => this.#showing.delete(id))
  }

  /** The next step of the turn that is being shown, if one is. */
  step(conversation: HostConversation): AsyncIterable<StreamChunk> | undefined {
    const host = this.#host
    const turn = this.#showing.get(conversation.id)
    if (!turn) return undefined
    return streamStep(turn, host, (signal) => {
      if (signal.type === 'plan') conversation.writeTodos?.(signal.todos)
      if (signal.type === 'finish') return { finish: signal.finish }
      if (signal.type !== 'tool-calls') return undefined
      // As in a live turn, the host gets only mirrors, so no old call can run again.
      const calls = conversation.mirror(signal.calls.map((call) => withImageNotes(call, host.storeImage)))
      return { finish: { kind: 'tool-calls' }, calls }
    })
  }
}
