import { uptime } from 'node:os'
import type { ContentBlock, PromptResponse } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/base'
import type { SessionEvent, SessionHandlers } from '@dsh-llm-acp/connection'
import { createSessionMemory, type Finish, type PromptOutcome } from '@dsh-llm-acp/translate'
import { policyOf, type Policy } from '../conversation.ts'
import { isSandboxFault, type HeldBy } from '../permissions/confinement.ts'
import type { Use } from '../pool/pool.ts'
import type { JobShare } from '../pool/process-jobs.ts'
import { heldBy, reachFor } from '../server/reach-agent.ts'
import type { ServerContext } from '../server/server-context.ts'
import { texts } from '../texts.ts'
import { toFailure } from '../to-failure.ts'
import type { TurnOutput } from '../turn/turn-types.ts'
import { BackgroundJobs } from './background-jobs.ts'
import { openSession, type OpenSession, type SessionSetup } from './open-session.ts'
import { PolicyKeeper } from './policy-keeper.ts'
import { SessionConfigurer } from './session-configurer.ts'
import { trailingWork } from './trailing-work.ts'
import { Work, type WorkContext, type WorkEnd } from './work.ts'

/** What a session needs of the conversation that owns it. */
export interface SessionOwner extends Pick<WorkContext, 'grants' | 'conversation' | 'sink' | 'tell'> {
  /** Work that the agent began by itself is over, and a turn has shown it. */
  onWorkEnded(finish: Finish): void
  onChange(): void
  onClosed(session: LiveSession): void
}

export interface PromptOptions {
  signal: AbortSignal
  isMuted: boolean
  /** Its turn has shown text already. */
  followsText: boolean
  onOpen(): void
  onFirstCall(): void
}

/** `error` is set if the prompt failed, and `response` if it did not. */
export type PromptEnd = WorkEnd & { response?: PromptResponse; error?: unknown }
const MAX_LABEL_LENGTH = 120
const MAX_LABELS_LENGTH = 500

/** A conversation's open agent session. It is heard, and held to the policy, between turns too. */
export class LiveSession {
  readonly server: ServerContext
  readonly open: OpenSession
  readonly configurer: SessionConfigurer
  readonly keeper: PolicyKeeper
  /** No prompt has reached it, so it can still take any history and be forgotten when it closes. */
  isUnused: boolean
  /** It has answered since it was opened or restored. */
  isProven = false
  readonly #owner: SessionOwner
  readonly #workContext: WorkContext
  readonly #trail: Work
  readonly #jobShare: JobShare
  #activity: 'idle' | 'preparing' | 'prompting' | 'closed' = 'preparing'
  #work: Work | undefined
  /** The label of the job that the user is stopping. */
  #stopping: string | undefined
  readonly #jobs = new BackgroundJobs(() => this.#markLease())

  static async open(server: ServerContext, owner: SessionOwner, setup: SessionSetup): Promise<LiveSession> {
    const policy = policyOf(owner.conversation())
    const openedAt = uptime()
    const noteFault = (error: unknown): never => {
      if (AcpError.is(error) && isSandboxFault(error)) server.noteTrouble(error)
      throw error
    }
    const reached = await reachFor(server, owner.conversation(), policy, setup.signal).catch(noteFault)
    let live: LiveSession | undefined
    const work = (): Work => (live!.#work ??= new Work(live!.#workContext))
    const handlers: SessionHandlers = {
      onEvent: (event) => live && live.#hear(event),
      onPermission: (request, signal) => work().permission(request, signal),
      onElicitation: (request, signal) => work().elicitation(request, signal),
      onRequest: (method, params, signal) => live && live.#work?.vendorRequest(method, params, signal),
    }
    const open = await openSession(server, reached, setup, {
      handlers,
      terminal: { allow: (command, signal) => work().allowCommand(command, signal) },
      onChange: () => live && live.#changed(),
      runner: () => live && live.#work?.callHost,
    }).catch((error: unknown) => {
      reached.lease.release()
      return noteFault(error)
    })
    return (live = new LiveSession(server, open, owner, policy, openedAt))
  }

  private constructor(server: ServerContext, open: OpenSession, owner: SessionOwner, policy: Policy, openedAt: number) {
    this.server = server
    this.open = open
    this.configurer = new SessionConfigurer(server, open)
    this.isUnused = !open.isRestored
    this.#owner = owner
    const { grants, conversation, sink, tell } = owner
    const { configurer } = this
    this.#jobShare = open.lease.process.jobs.join(conversation()?.id, {
      id: open.session.id,
      cwd: open.bound.cwd,
      openedAt,
      onEndedByOther: (commands) => this.#tellOfJobs(texts.jobsEndedByOther, commands),
    })
    this.keeper = new PolicyKeeper(
      {
        server,
        open,
        configurer,
        conversation,
        isWorking: () => this.#work !== undefined,
        hasJobs: () => this.#jobs.areRunning,
        stopWork: (error, closes) => this.#stopWork(error, closes),
        endJobs: (options) =>
          void this.#jobShare.end(options).then((ended) => this.#tellOfJobs(texts.jobsEnded, ended)),
      },
      policy,
    )
    const memory = createSessionMemory()
    this.#workContext = {
      server,
      open,
      configurer,
      memory,
      vendorMemory: new Map(),
      grants,
      conversation,
      sink,
      tell,
      policy: () => this.keeper.policy,
    }
    this.#trail = trailingWork(this.#workContext, (event) => this.#show(event))
    open.lease.onEvict = () => void this.close()
  }

  get id(): string {
    return this.open.session.id
  }

  /** Whether a turn is showing work that the agent began by itself. */
  get isWorkingAlone(): boolean {
    return this.#work !== undefined && this.#work.isShown && !this.#work.isPrompted
  }

  /** What holds its turn or its jobs, if it has any. They stay in their process when the settings change. */
  get workHeldBy(): HeldBy | undefined {
    if (!this.#work && !this.#jobs.areRunning) return undefined
    if (this.open.lease.process.confinement.sandbox) return 'sandbox'
    const conversation = this.#owner.conversation()
    return heldBy(this.server, conversation, policyOf(conversation)) === 'approvals' ? 'approvals' : 'nothing'
  }

  /** Whether its process is still the right one for a new turn. */
  async isInPlace(server: ServerContext): Promise<boolean> {
    const isConfined = await this.keeper.isConfinedFor(policyOf(this.#owner.conversation()))
    return isConfined && server === this.server && this.open.session.usable && this.open.lease.isCurrent
  }

  /** A turn has it from now on, or no longer has. */
  setInTurn(isInTurn: boolean): void {
    this.#setActivity(isInTurn ? 'preparing' : 'idle')
  }

  /** Sets the mode from the policy, then runs one prompt. Never rejects. */
  async prompt(content: readonly ContentBlock[], options: PromptOptions): Promise<PromptEnd> {
    const { signal, isMuted, onFirstCall } = options
    const { session, lease } = this.open
    let result: Pick<PromptEnd, 'response' | 'error'>
    let work: Work | undefined
    const interrupt = (): void => work?.translator.interrupt()
    this.#setActivity('prompting')
    lease.process.openPrompts++
    try {
      await this.keeper.holdToPolicy(signal)
      work = this.#work ??= new Work(this.#workContext)
      work.takePrompt({ isMuted, onFirstCall })
      if (options.followsText) work.translator.breakParagraph()
      signal.addEventListener('abort', interrupt)
      const answer = session.prompt(content, { signal })
      options.onOpen()
      const response = await answer
      result = { response: work.isCutShort ? { ...response, stopReason: 'end_turn' } : response }
    } catch (error) {
      result = { error }
    }
    signal.removeEventListener('abort', interrupt)
    lease.process.openPrompts--
    const { response, error } = result
    const outcome: PromptOutcome = response
      ? { response, cancelledByHost: signal.aborted }
      : { failure: toFailure(error, this.server.settings.name) }
    if (this.#work === work) this.#work = undefined
    this.#setActivity('preparing')
    return { ...(await (work ?? new Work(this.#workContext)).end(outcome)), ...result }
  }

  cancel(): void {
    this.#work?.translator.interrupt()
    void this.open.session.cancel()
  }

  /** Stopping a job may close the session. The user asked for that, so it is no news. */
  async stopTask(id: string): Promise<void> {
    this.#stopping = this.open.session.backgroundTasks.find((task) => task.id === id)?.label
    await this.open.session.stopTask(id).finally(() => (this.#stopping = undefined))
  }

  release(callId: string): void {
    this.#work?.release(callId)
  }

  /** Never rejects. `quietly` does not tell of the jobs that go with it. */
  async close({ forget = this.isUnused, quietly = false } = {}): Promise<void> {
    if (this.#activity === 'closed') return
    this.#activity = 'closed'
    this.#jobShare.leave()
    this.#owner.onClosed(this)
    const lost = quietly ? [] : this.#jobs.labels.filter((label) => label !== this.#stopping)
    this.#tellOfJobs(texts.jobsLost, lost)
    const closing = this.open.close({ forget })
    // A session to be forgotten takes a second request, which its process must live to answer.
    if (forget) await closing
    this.open.lease.release()
    await closing
  }

  #hear(event: SessionEvent): void {
    if (event.type === 'update') {
      if (event.update.sessionUpdate === 'usage_update') this.server.catalogue.learnWindow(this.open.session)
      if (this.#work) return this.#work.translator.update(event.update)
      this.#trail.translator.trail(event.update)
      this.#markLease()
    } else if (event.type === 'extension') {
      this.#work?.extension(event)
    } else if (event.type === 'terminal') {
      const { translator } = this.#work ?? this.#trail
      translator.terminal(event.terminalId, { output: event.output, exitCode: event.exitCode ?? undefined })
    } else if (event.type === 'closed') {
      this.#endOwnWork({ failure: event.reason.failure })
      void this.close()
    } else if (event.type === 'state' && event.state === 'idle') {
      this.#endOwnWork({ response: { stopReason: 'end_turn' }, cancelledByHost: false })
    } else if (event.type === 'state' && !event.prompted) {
      this.#work = new Work(this.#workContext)
      this.#markLease()
      // The host may not have told of a change.
      void this.keeper.policyChanged()
    }
  }

  #endOwnWork(outcome: PromptOutcome): void {
    const work = this.#work
    if (!work || work.isPrompted) return
    this.#work = undefined
    this.#markLease()
    void work.end(outcome).then(({ finish }) => {
      if (work.isShown && !this.isWorkingAlone) this.#owner.onWorkEnded(finish)
    })
  }

  #changed(): void {
    const { session } = this.open
    if (session.usable) this.#jobs.update(session.backgroundTasks, this.server.environment.settings.idleTimeoutMs)
    this.#markLease()
    this.#owner.onChange()
    // An agent can change its own mode, as when it leaves planning.
    if (this.#work && !this.configurer.keepsTo(this.keeper.policy)) void this.keeper.policyChanged()
  }

  #stopWork(error: unknown, closes: boolean): void {
    if (this.#activity === 'closed') return
    this.#work?.fail(toFailure(error, this.server.settings.name))
    if (closes) void this.close()
  }

  #tellOfJobs(words: typeof texts.jobsLost, labels: readonly string[]): void {
    const { client } = this.open.lease.process
    const short = labels.map((label) => client.mask(label).slice(0, MAX_LABEL_LENGTH))
    const jobs = [...new Set(short)].join('; ').slice(0, MAX_LABELS_LENGTH)
    if (jobs)
      this.#show({ type: 'notice', severity: 'warning', text: words({ name: this.server.settings.name, jobs }) })
  }

  #show(event: TurnOutput): void {
    this.#owner.sink().emit(event)
    if (!this.#work) this.#owner.onWorkEnded({ kind: 'stop' })
  }

  #setActivity(activity: 'idle' | 'preparing' | 'prompting'): void {
    if (this.#activity === 'closed') return
    this.#activity = activity
    this.#markLease()
  }

  #markLease(): void {
    const { lease } = this.open
    let use: Use = this.#activity === 'preparing' ? 'opening' : 'idle'
    // Such a session would come back with a closed bridge, so it stays until the process stops.
    if (use === 'idle' && lease.process.dialect.fixedMcpServers) use = 'kept'
    if (this.#jobs.keepsSession) use = 'background'
    if (this.#work || this.#activity === 'prompting') use = 'working'
    if (use === 'working') this.#jobShare.noteWork()
    lease.mark(use)
  }
}
