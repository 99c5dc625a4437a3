import { asInteger, asObject } from '@dsh-llm-acp/dialects'
import type { Usage } from './turn-event.ts'

/** Gathers one prompt's usage: how full the agent's context is, and how much the agent wrote. */
export class UsageMeter {
  #used: number | undefined
  #streamedOutput: number | undefined

  setUsed(tokens: unknown): void {
    this.#used = count(tokens) ?? this.#used
  }

  addOutput(tokens: number | undefined): void {
    const added = count(tokens)
    if (added !== undefined) this.#streamedOutput = (this.#streamedOutput ?? 0) + added
  }

  /** `reported` is the prompt response's usage. Its input sums the turn's model calls, so it is only a fallback. */
  read(reported: unknown): Usage | undefined {
    const usage = asObject(reported)
    const input = this.#used ?? count(usage.inputTokens)
    const output = count(usage.outputTokens) ?? this.#streamedOutput
    return input || output ? { inputTokens: input ?? 0, outputTokens: output ?? 0 } : undefined
  }
}

function count(value: unknown): number | undefined {
  const tokens = asInteger(value)
  return tokens !== undefined && tokens >= 0 ? tokens : undefined
}
