import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Service, type Context } from '@deepseek-ai/cordis'
import type { Json } from '../../support/transcript.ts'

/** Follows packages/subprocess/subprocess-local/src/linux-scope.ts at commit 3cbe0fb, whose handle has no `pid`. */
export class Subprocess extends Service {
  constructor(ctx: Context) {
    super(ctx, 'subprocess')
  }

  spawn({ argv: [command, ...args], cwd, env }: Json): object {
    const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env }, detached: true })
    const done = once(child, 'close').then(([exitCode, signal]) => ({ exitCode, signal }))
    const { stdin, stdout, stderr } = child
    return { stdin, stdout, stderr, done, terminate: () => void child.kill(), waitForExit: () => done.then(() => true) }
  }
}
