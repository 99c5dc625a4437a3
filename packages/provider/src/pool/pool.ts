import { existsSync } from 'node:fs'
import { AcpError } from '@dsh-llm-acp/base'
import type { AgentStatus, SecretSources, TrafficEntry } from '@dsh-llm-acp/connection'
import type { Environment } from '../environment.ts'
import type { ServerSettings } from '../settings/settings.ts'
import { digest } from '../storage/digest.ts'
import { texts } from '../texts.ts'
import { createProcess, type Placement, type PooledProcess } from './pooled-process.ts'

/**
 * What a tenant is doing with its process.
 * - `opening` has no side effects, so it is cut off when the process is replaced.
 * - `working` and `background` (jobs that outlive a turn) keep even a replaced process running.
 * - `idle` is evicted after a while, or when there are too many. `kept` is idle, but goes only with its process.
 */
export type Use = 'opening' | 'working' | 'background' | 'idle' | 'kept'

/** One tenant's hold on a process. It begins as `opening`. */
export interface Lease {
  readonly process: PooledProcess
  /** Whether a new turn may use the process. If not, the tenant should move to another. */
  readonly isCurrent: boolean
  /** Called when the pool takes the lease back. */
  onEvict: (() => void) | undefined
  /** Marking it `idle` again restarts its idle time. */
  mark(use: Use): void
  /** The process failed before it did any work, perhaps on an expired login, so the next turn gets a fresh one. */
  suspect(): void
  /** The process holds on to this agent session until it stops, even once the session is closed. */
  noteHeld(sessionId: string): void
  /** `briefly` also stops a process that nobody else has wanted. */
  release(options?: { briefly?: boolean }): void
}

interface Tenancy {
  lease: Lease
  use: Use
  timer?: NodeJS.Timeout
}

interface Slot {
  key: string
  /** A digest of the settings that it was started with. */
  launch: string
  process: PooledProcess
  number: number
  tenancies: Set<Tenancy>
  /** The agent sessions that it holds on to until it stops. */
  held: Set<string>
  /** Leases since it last stopped. */
  leased: number
  lastUsed: number
  isSuspect: boolean
  timer?: NodeJS.Timeout
  /** Set once it has been replaced. Resolves when it has stopped. */
  retired?: PromiseWithResolvers<void>
}

/** Stopped processes are remembered for their status and traffic. */
const MAX_STOPPED = 4
/** Long enough for an agent to save its sessions, and short enough for the user who waits for the next process. */
const RENEWAL_GRACE_MS = 1000

/** Owns one server's processes: one for each placement, started on demand and stopped when nobody needs it. */
export class Pool {
  readonly #environment: Environment
  readonly #name: () => string
  readonly #onStatus: () => void
  /** In the order of their latest change of status. */
  readonly #slots = new Set<Slot>()
  /** The least recently used first. */
  readonly #idle = new Set<Tenancy>()
  #made = 0

  constructor(environment: Environment, name: () => string, onStatus: () => void) {
    this.#environment = environment
    this.#name = name
    this.#onStatus = onStatus
  }

  /** That of the process which changed last, among those with a login link, or else those that are not stopped. */
  get status(): AgentStatus {
    const statuses = this.#current().map(({ process }) => process.client.status)
    const withLink = statuses.findLast(({ signIn }) => signIn?.url)
    return withLink ?? statuses.findLast(({ state }) => state !== 'stopped') ?? statuses.at(-1) ?? { state: 'stopped' }
  }

  traffic(): TrafficEntry[] {
    const entries = this.#current().flatMap(({ process, number }) =>
      process.client.traffic().map((entry) => ({ ...entry, seq: number * 1e9 + entry.seq })),
    )
    return entries.sort((first, second) => first.time - second.time)
  }

  /** `server` has its references resolved, so a changed credential replaces the process too. */
  lease(server: ServerSettings, secrets: readonly (string | SecretSources)[], placement: Placement): Lease {
    const key = JSON.stringify([placement.confinement.key, placement.folder, placement.place.key])
    const launch = digest([server.command, server.args, server.env, server.authMethod])
    for (const slot of this.#current()) {
      if (slot.launch !== launch) this.#retire(slot)
      else if (slot.key === key && needsRenewal(slot)) void this.#renew(slot)
    }
    const slot = this.#current().find((each) => each.key === key) ?? this.#add(key, launch, server, secrets, placement)
    const lease: Lease = {
      process: slot.process,
      get isCurrent() {
        // Moving would end its jobs, which is worse than sharing a process that failed another conversation.
        if (tenancy.use === 'background' && (slot.isSuspect || !slot.retired)) return true
        return slot.tenancies.has(tenancy) && !slot.retired && !needsRenewal(slot) && existsSync(placement.folder)
      },
      onEvict: undefined,
      mark: (use) => this.#mark(slot, tenancy, use),
      suspect: () => void (slot.isSuspect = true),
      noteHeld: (sessionId) => void slot.held.add(sessionId),
      release: ({ briefly = false } = {}) => {
        if (this.#drop(slot, tenancy)) this.#review(slot, briefly)
      },
    }
    const tenancy: Tenancy = { lease, use: 'opening' }
    slot.tenancies.add(tenancy)
    slot.leased++
    this.#review(slot)
    return lease
  }

  /** Fails what waits for a sign-in. Otherwise it would move to a new process, and begin another there. */
  cancelSignIns(): void {
    for (const { process } of this.#current()) process.client.cancelSignIn()
  }

  /** A sign-in or sign-out in one process reaches the others only when they start afresh. */
  afterSignIn(process: PooledProcess): void {
    for (const slot of this.#current()) {
      slot.isSuspect = slot.process !== process
      if (slot.isSuspect && slot.process.client.status.state !== 'ready') this.#retire(slot)
    }
  }

  /**
   * Stops the processes that hold on to a closed session. One with other work stops after that, and is not awaited.
   * Rejects with `SESSION_BUSY` if that would end a command which the agent has not reported.
   */
  async freeSession(sessionId: string): Promise<void> {
    const holders = this.#current().filter(({ held }) => held.has(sessionId))
    for (const { process } of holders.filter((slot) => !uses(slot, ['background']))) {
      const [job] = await process.jobs.list()
      if (job)
        throw new AcpError('SESSION_BUSY', texts.jobInTheWay({ name: this.#name(), job: process.client.mask(job) }))
    }
    // As a suspect, it keeps the tenants whose jobs would end if they moved.
    for (const slot of holders) slot.isSuspect = true
    await Promise.all(holders.map((slot) => this.#renew(slot)))
  }

  /** Later leases get new processes. The present ones stop once their turns, and unless `endJobs` their jobs, end. */
  retireAll({ endJobs = false } = {}): void {
    // A change of status reorders the slots.
    for (const slot of Array.from(this.#slots)) {
      slot.isSuspect = false
      if (endJobs) this.#evict(slot, ['background'])
      this.#retire(slot)
    }
  }

  /** Resolves once every replaced process has stopped. */
  async drained(): Promise<void> {
    await Promise.all([...this.#slots].map(({ retired }) => retired?.promise))
  }

  /** Stops every process now, running turns or not. */
  async terminate(eofGraceMs: number | undefined): Promise<void> {
    const stops = [...this.#slots].map(({ process }) => process.client.stop({ eofGraceMs }))
    this.retireAll({ endJobs: true })
    await Promise.all(stops)
  }

  #current(): Slot[] {
    return [...this.#slots].filter(({ retired }) => !retired)
  }

  #add(
    key: string,
    launch: string,
    server: ServerSettings,
    secrets: readonly (string | SecretSources)[],
    placement: Placement,
  ): Slot {
    const unused = this.#current().filter(({ tenancies, timer }) => tenancies.size === 0 && !timer)
    for (const slot of unused.slice(0, -MAX_STOPPED)) this.#retire(slot)
    const onStatus = (): void => {
      if (this.#slots.delete(slot)) this.#slots.add(slot)
      this.#onStatus()
    }
    const environment = this.#environment
    const process = createProcess({ ...placement, server, secrets, environment, name: this.#name, onStatus })
    const number = this.#made++
    const slot: Slot = {
      key,
      launch,
      process,
      number,
      tenancies: new Set(),
      held: new Set(),
      leased: 0,
      lastUsed: 0,
      isSuspect: false,
    }
    this.#slots.add(slot)
    return slot
  }

  #mark(slot: Slot, tenancy: Tenancy, use: Use): void {
    if (!slot.tenancies.has(tenancy)) return
    const { idleTimeoutMs, maxIdleSessions } = this.#environment.settings
    clearTimeout(tenancy.timer)
    this.#idle.delete(tenancy)
    tenancy.use = use
    slot.lastUsed = Date.now()
    if (use === 'idle') {
      this.#idle.add(tenancy)
      tenancy.timer = setTimeout(() => evict(tenancy), idleTimeoutMs).unref()
      for (const oldest of [...this.#idle].slice(0, Math.max(0, this.#idle.size - maxIdleSessions))) evict(oldest)
    }
    this.#review(slot)
  }

  #drop(slot: Slot, tenancy: Tenancy): boolean {
    clearTimeout(tenancy.timer)
    this.#idle.delete(tenancy)
    if (!isResting(tenancy)) slot.lastUsed = Date.now()
    return slot.tenancies.delete(tenancy)
  }

  /** The one place that decides when a process stops. */
  #review(slot: Slot, briefly = false): void {
    clearTimeout(slot.timer)
    slot.timer = undefined
    const { client, confinement } = slot.process
    if (slot.retired) {
      this.#evict(slot, ['idle', 'kept'])
      if (uses(slot, ['working', 'background'])) return
      slot.retired.resolve(this.#stop(slot).then(() => void this.#slots.delete(slot)))
    } else if (!uses(slot, ['opening', 'working', 'background', 'idle'])) {
      // A sandboxed process serves one conversation, and its children must not outlast that one's preset.
      const isSpent = slot.tenancies.size === 0 && (confinement.key !== '' || (briefly && slot.leased === 1))
      // A failure stays on show, and a login link works only while its process runs.
      if (isSpent && client.status.state !== 'failed' && !client.status.signIn?.url) return void this.#stop(slot)
      const left = slot.lastUsed + this.#environment.settings.idleTimeoutMs - Date.now()
      slot.timer = setTimeout(() => void this.#stop(slot), Math.max(0, left)).unref()
    }
  }

  async #renew(slot: Slot): Promise<void> {
    if (uses(slot, ['opening', 'working', 'background'])) return this.#retire(slot)
    slot.isSuspect = false
    await this.#stop(slot, RENEWAL_GRACE_MS)
  }

  #retire(slot: Slot): void {
    slot.retired ??= Promise.withResolvers()
    // A prompt that waits for a sign-in has not begun, and would hold the process for minutes.
    slot.process.client.cancelSignIn()
    this.#review(slot)
  }

  #stop(slot: Slot, eofGraceMs?: number): Promise<void> {
    clearTimeout(slot.timer)
    Object.assign(slot, { timer: undefined, leased: 0 })
    slot.held.clear()
    this.#evict(slot, ['opening', 'idle', 'kept'])
    return slot.process.client.stop({ eofGraceMs })
  }

  #evict(slot: Slot, kinds: readonly Use[]): void {
    for (const tenancy of slot.tenancies) {
      if (kinds.includes(tenancy.use) && this.#drop(slot, tenancy)) tenancy.lease.onEvict?.()
    }
  }
}

function evict({ lease }: Tenancy): void {
  lease.onEvict?.()
  lease.release()
}

function uses({ tenancies }: Slot, kinds: readonly Use[]): boolean {
  return [...tenancies].some(({ use }) => kinds.includes(use))
}

function isResting({ use }: Tenancy): boolean {
  return use === 'idle' || use === 'kept'
}

function needsRenewal({ isSuspect, process }: Slot): boolean {
  return (isSuspect || process.confinement.sandbox?.isStale() === true) && !process.client.status.signIn?.url
}
