import { RpcError, scriptedSpawn, type Turn } from '@dsh-llm-acp/testkit'

export interface PuppetOptions {
  restore: ('resume' | 'load')[]
  /** Whether it takes steering into an open prompt. */
  steers: boolean
}

/** The names of the user's messages in a text, such as `a.3` for conversation a's third. */
export const namesIn = (text: string) => [...text.matchAll(/@(\w\.\d+)@/g)].map(([, name]) => name)

/** One prompt that the agent received. It does nothing until the schedule moves it. */
export class Prompt {
  readonly turn: Turn
  readonly requests: string[]
  readonly said: string[] = []
  readonly answers: boolean[] = []
  readonly outcome = Promise.withResolvers<{ stopReason: 'end_turn' | 'cancelled' }>()
  readonly #openCalls: string[] = []
  readonly #earlierPrompts: number
  #calls = 0
  isOpen = true
  /** A hung prompt ignores a cancel. */
  isHung = false

  constructor(turn: Turn) {
    this.turn = turn
    this.#earlierPrompts = turn.session.prompts.length - 1
    const blocks = turn.prompt.map((block) => ('text' in block ? block.text : ''))
    this.requests = blocks.filter((text) => !text.startsWith('<conversation_history>')).flatMap(namesIn)
    turn.signal.addEventListener('abort', () => this.isHung || this.end('cancelled'))
  }

  say() {
    const text = `${this.requests[0]}/${this.said.length} `
    this.said.push(text)
    void this.turn.update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } })
  }

  /** Ids repeat from one prompt to the next, as some agents' do. */
  call() {
    const call = { toolCallId: `call-${this.#calls++}`, kind: 'execute', rawInput: { command: this.requests[0] } }
    this.#openCalls.push(call.toolCallId)
    void this.turn.update({ sessionUpdate: 'tool_call', title: 'Run', status: 'in_progress', ...call })
    return call
  }

  ask() {
    this.turn.ask(this.call()).then(
      (allowed) => this.answers.push(allowed),
      () => {},
    )
  }

  finishCall() {
    const toolCallId = this.#openCalls.shift()
    if (toolCallId) void this.turn.update({ sessionUpdate: 'tool_call_update', toolCallId, status: 'completed' })
  }

  end(stopReason: 'end_turn' | 'cancelled' = 'end_turn') {
    this.isOpen = false
    this.outcome.resolve({ stopReason })
  }

  /** Takes the prompt out of the session that the agent would restore. */
  forget() {
    this.turn.session.prompts.length = this.#earlierPrompts
  }

  fail() {
    this.isOpen = false
    this.outcome.reject(new RpcError(-32603, 'The model is overloaded'))
  }
}

/** An agent whose every move comes from a schedule. */
export function createPuppet({ restore, steers }: PuppetOptions) {
  const prompts: Prompt[] = []
  const overlaps: string[] = []
  const spawn = scriptedSpawn({
    restore,
    modes: ['free', 'edit', 'look'],
    onPrompt(turn) {
      prompts.push(new Prompt(turn))
      return prompts.at(-1)!.outcome.promise
    },
    methods: {
      initialize: (_, next) => ({ ...(next() as object), _meta: { steering: { supported: steers } } }),
      'session/prompt'({ sessionId }, next) {
        if (running().some(({ turn }) => turn.session.id === sessionId)) overlaps.push(sessionId)
        return next()
      },
      '_session/steering'({ sessionId, prompt: [{ text }, ...more] }, _, client) {
        const open = running().find(({ turn }) => turn.client === client && turn.session.id === sessionId)
        if (!open) return { outcome: 'promptRequired' }
        const steering = [text, ...more.map((block) => block.text)].join('\n')
        open.requests.push(...namesIn(steering))
        open.turn.session.prompts.push(steering)
        return { outcome: 'injected' }
      },
    },
  })
  const isLive = ({ turn }: Prompt) =>
    spawn.processes.some(
      ({ alive, received }) => alive && received.some(({ params }) => params?.prompt === turn.prompt),
    )
  const running = () => prompts.filter((prompt) => prompt.isOpen && isLive(prompt))
  return { spawn, prompts, running, overlaps }
}
