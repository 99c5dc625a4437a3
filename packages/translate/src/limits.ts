/** Sizes are in UTF-16 code units. What exceeds one is cut, with a marker in its place. */
export const LIMITS = {
  title: 500,
  /** A call's output, one of its arguments, or one side of a diff. */
  text: 50_000,
  /** All arguments of one card. */
  input: 200_000,
  inputDepth: 16,
  /** All diffs of one card. */
  diffs: 400_000,
  /** The arguments of a call, and its diffs, as they are kept for an approval. */
  kept: 2_000_000,
  /** All images of one call, as base64. */
  images: 16_000_000,
  paths: 1000,
  pathLength: 4096,
  /** Text that waits behind a call whose arguments have not come. */
  heldText: 2000,
  /** The number of ended calls that a session remembers. */
  endedCalls: 1000,
  /** The number of unfinished calls, of tasks and of terminals that a session keeps between prompts. */
  carried: 100,
} as const
