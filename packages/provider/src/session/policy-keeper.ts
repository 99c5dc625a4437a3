import { isDeepStrictEqual } from 'node:util'
import { AcpError, unlessAborted } from '@dsh-llm-acp/base'
import { isTighter, policyOf, type Policy } from '../conversation.ts'
import { isSandboxFault } from '../permissions/confinement.ts'
import { beyondReach, tightened } from '../permissions/modes.ts'
import { confinementOf, serverChanged } from '../server/reach-agent.ts'
import { toFailure } from '../to-failure.ts'
import type { WorkContext } from './work.ts'

/** What a keeper needs of the session that it holds to the policy. */
export interface KeptSession extends Pick<WorkContext, 'server' | 'open' | 'configurer' | 'conversation'> {
  isWorking(): boolean
  hasJobs(): boolean
  /** Fails the work that is running. `closes` also closes the session. */
  stopWork(error: unknown, closes: boolean): void
  /** Kills its background jobs. `andTheRest` kills its whole process. */
  endJobs(options: { andTheRest: boolean }): void
}

/** Holds one agent session to its conversation's policy, before each prompt and when the policy changes. */
export class PolicyKeeper {
  readonly #session: KeptSession
  /** The policy that the session's process was started for. */
  readonly #confinedFor: Policy
  #policy: Policy

  constructor(session: KeptSession, policy: Policy) {
    this.#session = session
    this.#policy = this.#confinedFor = policy
  }

  /** The policy that the session's mode has been set for. */
  get policy(): Policy {
    return this.#policy
  }

  /** Changes the agent's mode. Where that cannot keep it to the new policy, its work is stopped. Never rejects. */
  async policyChanged(): Promise<void> {
    const { server, open, configurer, conversation, isWorking, hasJobs, stopWork, endJobs } = this.#session
    const { process } = open.lease
    try {
      const previous = this.#policy
      const policy = (this.#policy = policyOf(conversation()))
      const stop = tightened(server.settings.name, policy)
      if (process.confinement.key && isTighter(policy, this.#confinedFor)) {
        endJobs({ andTheRest: true })
        return stopWork(stop, true)
      }
      // A command that is running cannot be made to ask.
      if (!process.confinement.key && isTighter(policy, previous)) {
        endJobs({ andTheRest: false })
        if (hasJobs() || !(await this.isConfinedFor(policy))) return stopWork(stop, true)
      }
      if (isWorking() && beyondReach(policy, previous, configurer.modeSources)) throw stop
      // Another change may have overtaken this one.
      await configurer.setMode(this.#policy)
    } catch (error) {
      stopWork(error, isSandboxFault(Object(error)) || !isWorking() || hasJobs())
    }
  }

  /** Sets the mode ahead of a prompt, so a failure counts as undelivered. */
  async holdToPolicy(signal: AbortSignal): Promise<void> {
    const { server, configurer, conversation } = this.#session
    try {
      do {
        this.#policy = policyOf(conversation())
        await unlessAborted(configurer.setMode(this.#policy), signal)
        if (!(await this.isConfinedFor(this.#policy))) throw serverChanged(server)
      } while (!isDeepStrictEqual(this.#policy, policyOf(conversation())))
      signal.throwIfAborted()
    } catch (error) {
      const { code, text, message, ...details } = toFailure(error, server.settings.name)
      throw new AcpError(code, text ?? message, { details, undelivered: true })
    }
  }

  async isConfinedFor(policy: Policy): Promise<boolean> {
    const { server, open, conversation } = this.#session
    const { key } = await confinementOf(server, conversation(), policy)
    const { confinement } = open.lease.process
    return key === confinement.key && !confinement.sandbox?.isStale()
  }
}
