import { randomUUID } from 'node:crypto'
import { scriptedSpawn, type Behaviour, type ScriptedAgentOptions } from '@dsh-llm-acp/testkit'
import { onTestFinished, vi } from 'vitest'
import {
  createProvider,
  type Conversation,
  type Message,
  type Policy,
  type Provider,
  type ProviderEvent,
  type ProviderOptions,
  type Turn,
  type TurnRequest,
} from '../src/index.ts'

export const COMMAND = process.execPath

interface Setup extends Omit<ProviderOptions, 'settings'> {
  agent?: ScriptedAgentOptions & Behaviour
  server?: object
  settings?: object
}

/** A provider with one server, `agent`, which is a scripted agent in this process. */
export function setUp({ agent, server, settings, ...options }: Setup = {}) {
  const spawn = scriptedSpawn(agent)
  const withServer = (more = {}) => ({ ...settings, servers: { agent: { command: COMMAND, ...server, ...more } } })
  const start = () => {
    const provider = createProvider({ spawn, settings: withServer(), ...options })
    onTestFinished(() => provider.close())
    return provider
  }
  const provider = start()
  const prompts = () => spawn.calls('session/prompt').map(({ prompt }) => prompt.map(({ text }) => text))
  return { provider, spawn, prompts, start, withServer, chat: new Chat(provider) }
}

/** Keeps a conversation's messages as a host would. */
export class Chat {
  provider: Provider
  messages: Message[] = []
  policy: Policy = { preset: 'workspace-write' }
  readonly conversation: Conversation

  constructor(provider: Provider, conversation: Partial<Conversation> = {}) {
    this.provider = provider
    this.conversation = { id: randomUUID(), cwd: process.cwd(), policy: () => this.policy, ...conversation }
  }

  add(role: Message['role'], content: Message['content'], more = {}): Message {
    const message = { id: randomUUID(), role, content, ...more }
    this.messages.push(message)
    return message
  }

  start(content: Message['content'], request: Partial<TurnRequest> = {}): Turn {
    this.add('user', content)
    return this.provider.startTurn({
      server: 'agent',
      conversation: this.conversation,
      messages: [...this.messages],
      ...request,
    })
  }

  async finish(turn: Turn) {
    const outcome = summarise(await Array.fromAsync(turn))
    if (outcome.text) this.add('assistant', outcome.text, { author: 'agent' })
    return outcome
  }

  say(content: Message['content'], request?: Partial<TurnRequest>) {
    return this.finish(this.start(content, request))
  }
}

export function summarise(events: ProviderEvent[]) {
  const { finish, usage } = events.findLast((event) => event.type === 'finish')!
  return {
    events,
    usage,
    text: events.map((event) => (event.type === 'text' ? event.text : '')).join(''),
    /** The failure's code, or else the kind of finish. */
    ending: 'failure' in finish ? finish.failure.code : finish.kind,
    message: 'failure' in finish ? finish.failure.message : undefined,
  }
}

export const until = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 10 })
