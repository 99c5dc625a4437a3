import type { Finish, Usage } from '../turn-event.ts'

export type StreamBlock =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'tool-call'; id: string; name: string; arguments: string }

export type StepUsage = Pick<Usage, 'inputTokens' | 'outputTokens'> & {
  /** Where these are given, `inputTokens` leaves them out. */
  cacheReadTokens?: number
  cacheWriteTokens?: number
}

export type StepFinish = Finish | { kind: 'tool-calls' }

/** A piece of one model step: blocks that start, grow and end, then at most one `usage` and one `finish`. */
export type StreamChunk =
  | { type: 'block-start'; index: number; blockType: StreamBlock['type'] }
  | { type: 'text-delta'; index: number; text: string }
  | { type: 'reasoning-delta'; index: number; text: string }
  | { type: 'tool-call-delta'; index: number; id: string; name: string; argumentsDelta: string }
  | { type: 'block-end'; index: number; block: StreamBlock }
  | { type: 'usage'; usage: StepUsage }
  | { type: 'finish'; reason: StepFinish }
