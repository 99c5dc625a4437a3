import { execFileSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { REPOSITORY } from './fixtures.ts'

/** The first released commit. What it stored, and what its docs showed, must keep working. */
const RELEASED = 'aef524b'

/** Writes a folder of the repository, as it was released, into `destination`. */
export function extractReleased(folder: string, destination: string): void {
  const archive = execFileSync('git', ['archive', `${RELEASED}:${folder}`], { cwd: REPOSITORY, maxBuffer: 2 ** 26 })
  mkdirSync(destination, { recursive: true })
  execFileSync('tar', ['--extract', '--directory', destination], { input: archive })
}
