import type { AnyMessage, Stream } from '@agentclientprotocol/sdk'
import type { AcpError, ErrorCode, Text } from '@dsh-llm-acp/base'
import type { WireMessage } from './parse-message.ts'

/** Whether the agent can still be reached, and why not. */
export interface Lifeline {
  /** `false` from the first sign of trouble, which may be before its reason is known. */
  readonly alive: boolean
  /** Resolves as soon as the reason is known. */
  readonly ended: Promise<AcpError>
  /** Resolves once all that the transport started has ended too. */
  readonly gone: Promise<AcpError>
  /** The agent has opened a session, so a later failure is not a failure to start. */
  markStarted(): void
  /** Ends the agent for a fault, and returns the error. */
  fail(code: ErrorCode, text: Text): AcpError
  stop(eofGraceMs: number): Promise<void>
  /** The masked end of what the agent has logged. */
  stderrTail(): string
}

export interface Taps {
  /**
   * Sees each message synchronously, in order, and returns what goes into the stream. A stream costs several promises
   * for each message, which is too slow for streamed text.
   */
  intercept(message: WireMessage): WireMessage | undefined
  /** The message is known not to have reached the agent. */
  unsent(message: AnyMessage): void
}

/** A way to reach one agent. It knows JSON-RPC's envelope and nothing of ACP. */
export interface Transport {
  readonly life: Lifeline
  /** Called once. After a message has gone into the stream, no other is delivered until the stream is read again. */
  open(taps: Taps): Stream
}
