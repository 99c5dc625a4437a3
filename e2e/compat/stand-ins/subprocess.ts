import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Json } from '../../support/transcript.ts'

/** Follows packages/subprocess/subprocess/src/types.ts of dsh 0.1.5-rc.2, whose handle has no `pid`. */
export const subprocess = {
  spawn({ argv: [command, ...args], cwd, env }: Json): object {
    const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } })
    const done = once(child, 'close').then(([exitCode, signal]) => ({ exitCode, signal }))
    const { stdin, stdout, stderr } = child
    return { stdin, stdout, stderr, done, terminate: () => void child.kill(), waitForExit: () => done.then(() => true) }
  },
}
