import { statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Backend } from './profiles.ts'
import { isWritable, type Rule } from './write-policy.ts'

/**
 * Changes when a running sandbox loses hold of one of its rules. Bubblewrap and Landlock tie a rule to the file that
 * was at its path, so another file at that path is not covered. Seatbelt goes by the path alone.
 */
export function identityOf(rules: readonly Rule[], backend: Backend): string {
  // A writable path in a writable folder needs no rule, and the confined program may itself replace it.
  const needed = rules.filter(({ path, writable }) => !writable || !isWritable(rules, dirname(path)))
  return JSON.stringify(needed.map(({ path, isLink }) => [path, isLink || backend === 'seatbelt' || fileAt(path)]))
}

function fileAt(path: string): string | undefined {
  try {
    // A new file often gets the inode that the old one has just freed.
    const { dev, ino, birthtimeNs } = statSync(path, { bigint: true })
    return `${dev}:${ino}:${birthtimeNs}`
  } catch {
    return undefined
  }
}
