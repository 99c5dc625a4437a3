import { RpcError, scriptedSpawn, type Turn } from '@dsh-llm-acp/testkit'

export interface PuppetOptions {
  restore: ('resume' | 'load')[]
  /** Whether it takes steering into an open prompt. */
  steers: boolean
}

type StopReason = 'end_turn' | 'cancelled' | 'refusal'

/** The names of the user's messages in a text, such as `a.3` for conversation a's third. */
export const namesIn = (text: string) => [...text.matchAll(/@(\w\.\d+)@/g)].map(([, name]) => name)

/** One prompt that the agent received. It does nothing until the schedule moves it. */
export class Prompt {
  readonly turn: Turn
  readonly requests: string[]
  readonly said: string[] = []
  readonly answers: boolean[] = []
  readonly outcome = Promise.withResolvers<{ stopReason: StopReason }>()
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

  end(stopReason: StopReason = 'end_turn') {
    this.isOpen = false
    this.outcome.resolve({ stopReason })
  }

  /** Takes the prompt out of the session that the agent would restore. One that has called a tool has been saved. */
  forget() {
    if (this.#calls === 0) this.turn.session.prompts.length = this.#earlierPrompts
  }

  /** As a hook does that blocks a prompt before the model sees it. */
  refuse() {
    this.forget()
    this.end('refusal')
  }

  /** The agent says something by itself, after the prompt has ended. */
  wake(text: string) {
    void this.turn.update({ sessionUpdate: 'agent_message_chunk', content: { type: 'text', text } })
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
  /** Sessions that it has let go of. One that is `dead` seems to restore, and then refuses every prompt. */
  const lost = new Map<string, 'dropped' | 'gone' | 'dead'>()
  const restoring = ({ sessionId }, next) => {
    if (lost.get(sessionId) === 'gone') throw new RpcError(-32002, 'Unknown session')
    if (lost.get(sessionId) === 'dropped') lost.delete(sessionId)
    return next()
  }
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
        if (lost.get(sessionId) === 'dead') return { stopReason: 'refusal' }
        if (lost.has(sessionId)) throw new RpcError(-32002, 'Unknown session')
        return next()
      },
      'session/resume': restoring,
      'session/load': restoring,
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
  /** The latest prompt of each session that is open and at rest. */
  const resting = () =>
    [...new Map(prompts.map((prompt) => [prompt.turn.session.id, prompt])).values()].filter((prompt) => {
      const { received = [] } =
        spawn.processes.find(
          (child) => child.alive && child.received.some(({ params }) => params?.prompt === prompt.turn.prompt),
        ) ?? {}
      const since = received.slice(received.findIndex(({ params }) => params?.prompt === prompt.turn.prompt) + 1)
      const isTouched = since.some(
        ({ method, params }) => params?.sessionId === prompt.turn.session.id && method !== 'session/set_config_option',
      )
      return !prompt.isOpen && received.length > 0 && !isTouched && !lost.has(prompt.turn.session.id)
    })
  return { spawn, prompts, running, resting, lost, overlaps }
}
