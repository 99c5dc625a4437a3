import { Service, type Context } from '@deepseek-ai/cordis'
import type { Answers } from '../../support/open-turn.ts'
import type { Json } from '../../support/transcript.ts'

/** Follows packages/sandbox/sandbox-policy/src/index.ts at commit 2cc4d25. */
export class SandboxPolicy extends Service {
  static inject = ['sessionProjections']

  constructor(ctx: Context) {
    super(ctx, 'sandboxPolicy')
  }

  resolve({ session }: Json): object {
    const { mode } = session.log.findLast(({ type }: Json) => type === 'sandbox/mode').data
    return { mode, workspaceRoot: session.header.cwd }
  }
}

/** Follows packages/interaction/user-approval/src/index.ts at commit 1279134. The test answers for the user. */
export class Approval extends Service {
  static inject = ['sessionProjections']
  readonly answers = new Map<unknown, Answers>()

  constructor(ctx: Context) {
    super(ctx, 'approval')
  }

  async request({ agent, signal: _signal, ...asked }: Json): Promise<string> {
    agent.session.append('approval/asked', asked)
    const { approve } = this.answers.get(agent)!
    return (typeof approve === 'function' ? await approve(asked) : approve) ? 'allowed-once' : 'rejected'
  }
}
