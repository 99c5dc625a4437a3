/** Sizes are in UTF-16 code units. What exceeds one is cut, with a marker in its place. */
export const LIMITS = {
  title: 500,
  /** A call's output, one of its arguments, one side of a diff, or an approval's summary. */
  text: 50_000,
  /** All arguments of one report. */
  input: 200_000,
  inputDepth: 16,
  /** All diffs of one call. */
  diffs: 400_000,
  /** All images of one call, as base64. */
  images: 16_000_000,
  paths: 1000,
  pathLength: 4096,
  /** Text that waits behind a call whose arguments have not come. */
  heldText: 2000,
} as const
