import type { SessionUpdate } from '@agentclientprotocol/sdk'

const MAX_REMEMBERED = 2000

/** Remembers which prompt began each tool call, since a command may outlive its prompt and report during the next. */
export class ToolCallOwners {
  readonly #owners = new Map<string, number>()
  #prompt = 0

  startPrompt(): void {
    this.#prompt++
  }

  /** An id that is announced again belongs to a new call: some agents count from one in every prompt. */
  claim(toolCallId: string): void {
    this.#owners.delete(toolCallId)
    this.#owners.set(toolCallId, this.#prompt)
    if (this.#owners.size > MAX_REMEMBERED) this.#owners.delete(this.#owners.keys().next().value ?? '')
  }

  /** Whether the update may go to the latest prompt. */
  admit(update: SessionUpdate): boolean {
    if (update.sessionUpdate === 'tool_call') this.claim(update.toolCallId)
    if (update.sessionUpdate !== 'tool_call_update') return true
    if (!this.#owners.has(update.toolCallId)) this.claim(update.toolCallId)
    return this.#owners.get(update.toolCallId) === this.#prompt
  }
}
