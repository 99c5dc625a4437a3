import { setImmediate } from 'node:timers/promises'
import { vi } from 'vitest'
import { createProvider, type Preset, type Provider } from '../../src/index.ts'
import { createMemoryStore } from '../../src/storage/store.ts'
import { createPuppet, type Prompt, type PuppetOptions } from './puppet.ts'
import { User } from './user.ts'

export const MODES = { 'read-only': 'look', 'workspace-write': 'edit', 'danger-full-access': 'free' }
const PRESETS = Object.keys(MODES) as Preset[]
/** Within the quiet period, past it, past a cancel's grace, past every backoff, and past the idle stop. */
const WAITS = [10, 100, 2_000, 60_000, 700_000]
/** Enough turns of the event loop for any exchange between provider and agent to play out. */
const SETTLED = 12

export type Move = keyof World['moves']

/** Two conversations, a provider and an agent, on a fake clock. */
export class World {
  readonly agent: ReturnType<typeof createPuppet>
  readonly users = [new User('a', false, () => this.faults), new User('b', true, () => this.faults)]
  /** How many moves so far could make a turn fail. */
  faults = 0
  /** What the agent said by itself while the provider was listening, by conversation. */
  readonly unasked = { a: [], b: [] }
  readonly #memory = createMemoryStore()
  readonly #failing = { read: false, write: false }
  readonly #store = {
    read: (key: string) => this.#unlessFailing('read', () => this.#memory.read(key)),
    write: (key: string, value: unknown) => this.#unlessFailing('write', () => this.#memory.write(key, value)),
  }
  #provider: Provider
  #edition = 0

  /** `pick` chooses whom or what a move applies to. */
  readonly moves = {
    prompt: (pick: number) => this.#user(pick).prompt(this.#provider),
    steer: (pick: number) => this.#user(pick).steer(),
    cancel: (pick: number) => this.#user(pick).cancel(),
    allow: (pick: number) => this.#user(pick).answer(true),
    reject: (pick: number) => this.#user(pick).answer(false),
    preset: (pick: number) => this.#user(pick).setPreset(PRESETS[pick % PRESETS.length]),
    anotherProvider: (pick: number) => this.#user(pick).askAnotherProvider(),
    compact: (pick: number) => this.#user(pick).compact(),
    say: (pick: number) => this.#prompt(pick)?.say(),
    call: (pick: number) => this.#prompt(pick)?.call(),
    ask: (pick: number) => this.#prompt(pick)?.ask(),
    finishCall: (pick: number) => this.#prompt(pick)?.finishCall(),
    end: (pick: number) => this.#prompt(pick)?.end(),
    fail: (pick: number) => this.#prompt(pick)?.fail(),
    wholeTurn: async (pick: number) => {
      this.moves.prompt(pick)
      await this.turnLoop()
      const prompt = this.agent.running().find(({ requests }) => requests[0].startsWith(this.#user(pick).id))
      prompt?.say()
      prompt?.end()
      await this.turnLoop()
      vi.advanceTimersByTime(100)
    },
    refuse: (pick: number) => this.#prompt(pick)?.refuse(),
    wake: async (pick: number) => {
      // Past any prompt's trailing chunks, and with nothing under way that could close the session unheard.
      await this.turnLoop()
      vi.advanceTimersByTime(100)
      await this.turnLoop()
      const prompt = pickFrom(this.agent.resting(), pick)
      if (!prompt) return
      const [id] = prompt.requests[0]
      const text = `~${id}${this.unasked[id].length}~`
      this.unasked[id].push(text)
      prompt.wake(text)
      await this.turnLoop()
    },
    loseSession: (pick: number) => {
      const prompt = pickFrom(this.agent.resting(), pick)
      if (prompt) this.agent.lost.set(prompt.turn.session.id, (['dropped', 'gone', 'dead'] as const)[pick % 3])
    },
    failStore: (pick: number) => (this.#failing[pick % 2 ? 'read' : 'write'] = true),
    hang: (pick: number) => Object.assign(this.#prompt(pick) ?? {}, { isHung: true }),
    crash: (pick: number) => pickFrom(this.#livingProcesses(), pick)?.kill(),
    crashBeforeSaving: () => {
      for (const prompt of this.agent.running()) prompt.forget()
      for (const child of this.#livingProcesses()) child.kill()
    },
    wait: (pick: number) => vi.advanceTimersByTime(WAITS[pick % WAITS.length]),
    changeLaunch: () => this.#provider.configure(this.#settings(++this.#edition)),
    rename: (pick: number) => this.#provider.configure(this.#settings(this.#edition, `Agent ${pick}`)),
    removeAndAdd: () => {
      this.#provider.configure({})
      this.#provider.configure(this.#settings(this.#edition))
    },
    restart: async () => {
      await this.close()
      this.#provider = this.#start()
      await this.turnLoop()
      // What a host has left unread goes with its provider.
      for (const { unasked } of this.users) unasked.read = unasked.heard
    },
  }

  constructor(options: PuppetOptions) {
    this.agent = createPuppet(options)
    this.#provider = this.#start()
  }

  /** Lets the event loop turn. Disk work does not count, so that a schedule plays the same on any machine. */
  async turnLoop(times = SETTLED) {
    for (let left = times; left > 0;) {
      await setImmediate()
      if (!process.getActiveResourcesInfo().some((kind) => kind.startsWith('FSReq'))) left--
    }
  }

  /** Has the agent answer all that it is asked, until every turn has been read to its end. */
  drain() {
    return this.#runUntil(() => {
      for (const prompt of this.agent.running()) {
        prompt.say()
        prompt.end()
      }
      return this.users.every(({ turns }) => turns.every(({ isRead }) => isRead))
    })
  }

  mendStore() {
    Object.assign(this.#failing, { read: false, write: false })
  }

  async close() {
    let isClosed = false
    void this.#provider.close().then(() => (isClosed = true))
    await this.#runUntil(() => isClosed)
  }

  async #runUntil(isDone: () => boolean) {
    for (let round = 0; !isDone(); round++) {
      if (round > 100) throw new Error('A turn or a shutdown never ended.')
      await this.turnLoop()
      vi.advanceTimersByTime(1000)
    }
  }

  async #unlessFailing<T>(action: 'read' | 'write', work: () => Promise<T>): Promise<T> {
    if (!this.#failing[action]) return work()
    this.#failing[action] = false
    this.faults++
    throw new Error('EIO')
  }

  #start(): Provider {
    return createProvider({ spawn: this.agent.spawn, store: this.#store, settings: this.#settings(this.#edition) })
  }

  #settings(edition: number, name = 'Agent') {
    return { servers: { agent: { name, command: process.execPath, args: [`--edition=${edition}`], modeMap: MODES } } }
  }

  #user(pick: number): User {
    return pickFrom(this.users, pick)!
  }

  #prompt(pick: number): Prompt | undefined {
    return pickFrom(this.agent.running(), pick)
  }

  #livingProcesses() {
    return this.agent.spawn.processes.filter(({ alive }) => alive)
  }
}

function pickFrom<T>(items: T[], pick: number): T | undefined {
  return items[pick % items.length]
}
