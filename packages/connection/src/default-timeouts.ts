import type { Timeouts } from './types.ts'

export const DEFAULT_TIMEOUTS: Readonly<Timeouts> = {
  initTimeoutMs: 120_000,
  sessionTimeoutMs: 60_000,
  authTimeoutMs: 15_000,
  interactiveAuthTimeoutMs: 300_000,
  disposeEofGraceMs: 6000,
  disposeGraceMs: 3000,
  cancelGraceMs: 1500,
  quietMs: 50,
  idleAfterMs: 3000,
  restartDelayMs: 250,
}
