import { parseArgs } from 'node:util'

const { values, positionals } = parseArgs({ options: { quick: { type: 'boolean' } }, allowPositionals: true })

/** The rows that the command line names. */
export const CHOSEN_ROWS: readonly string[] = positionals
/** One round of each row, at a tenth of its size. It shows that a row works, and its figures mean little. */
export const QUICK = values.quick ?? false

export const sized = (count: number): number => (QUICK ? Math.ceil(count / 10) : count)
