import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script, type Step } from '@dsh-llm-acp/testkit'
import type { OpenTurn } from '../support/open-turn.ts'
import { DEEPSEEK, type Chat, type Dsh, type Web } from '../support/index.ts'
import { killAll } from '../support/processes.ts'
import { lastWord, SERVERS, stepsOf, type Turn } from './schedule.ts'

export interface Conversation {
  chat: Chat
  server: NonNullable<Turn['server']>
  /** dsh keeps steering that a turn did not get to, and sends it with the next message. */
  mayHoldSteering?: boolean
}

/** Plays turns on three scripted agents that all conversations share, so an incident also hits bystanders. */
export class SchedulePlayer {
  readonly agents
  /** Every conversation so far, forks included. */
  readonly chats: Chat[] = []
  readonly #dsh: Dsh
  readonly #web: Web
  readonly #edits = { resume: 0, load: 0, forgetful: 0 }
  readonly #answered = new Set<object>()
  #messages = 0

  constructor(dsh: Dsh, web: Web) {
    this.#dsh = dsh
    this.#web = web
    this.agents = {
      resume: dsh.scriptedAgent({ restore: ['resume'] }),
      load: dsh.scriptedAgent({ restore: ['load'] }),
      forgetful: dsh.scriptedAgent(),
    }
    this.#configure()
  }

  async open(server: Conversation['server']): Promise<Conversation> {
    const chat = await this.#web.createChat()
    this.chats.push(chat)
    return { chat, server }
  }

  async play(conversation: Conversation, turn: Turn): Promise<void> {
    const { chat } = conversation
    const { incident, approve } = turn
    const { open, reached, gate } = await this.#start(conversation, turn)
    if (incident === 'early cancel') await chat.cancel()
    await this.#answerUntil(chat, open, approve, () => existsSync(reached))
    if (existsSync(reached) && conversation.server !== 'deepseek') {
      const { server } = conversation
      if (incident.includes('steer')) await chat.steer(script(lastWord(this.#newTag())))
      if (incident.includes('cancel')) await chat.cancel()
      if (incident === 'kill') {
        const pids = new Set(this.agents[server].prompts().map(({ pid }) => pid))
        killAll(this.#dsh.processes().filter(({ pid }) => pids.has(pid)))
      }
      if (incident === 'settings') {
        this.#edits[server]++
        this.#configure()
      }
    }
    if (incident !== 'ignored cancel') writeFileSync(gate, '')
    await this.#answerUntil(chat, open, approve)
    conversation.mayHoldSteering = incident.includes('steer') && open.transcript.end?.kind !== 'completed'
    // An agent that ignored its cancel now speaks into whatever comes next.
    writeFileSync(gate, '')

    if (turn.afterwards === 'compact') await chat.command('/compact')
    if (turn.afterwards === 'fork' && (await chat.history()).end) {
      conversation.chat = await chat.fork()
      this.chats.push(conversation.chat)
    }
  }

  /** Starts a turn and leaves it open. */
  async leaveOpen(conversation: Conversation, turn: Turn): Promise<void> {
    const { open, reached } = await this.#start(conversation, { ...turn, incident: 'cancel' })
    await this.#answerUntil(conversation.chat, open, turn.approve, () => existsSync(reached))
  }

  async #start(conversation: Conversation, turn: Turn): Promise<{ open: OpenTurn; reached: string; gate: string }> {
    const { chat } = conversation
    // The mock model behind dsh's own provider cannot play a script, so it would leave that steering unanswered.
    const picked = turn.server === 'deepseek' && conversation.mayHoldSteering ? undefined : turn.server
    const server = (conversation.server = picked ?? conversation.server)
    await chat.selectModel(server === 'deepseek' ? DEEPSEEK : { provider: `acp-${server}`, model: 'default' })
    const tag = this.#newTag()
    const [reached, gate] = [join(this.#dsh.root, `${tag}-reached`), join(this.#dsh.root, `${tag}-gate`)]
    const pauses: Partial<Record<Turn['incident'], Step[]>> = {
      nothing: [],
      fail: [{ fail: { code: -32603, message: 'Failed on purpose' } }],
      crash: [{ crash: 1 }],
      'ignored cancel': [{ ignoreCancel: true }, { append: reached }, { waitForFile: gate }],
    }
    const pause = pauses[turn.incident] ?? [{ append: reached }, { waitForFile: gate }]
    const open = await chat.send(server === 'deepseek' ? `[[say done:${tag}]]` : script(...stepsOf(turn, tag, pause)))
    return { open, reached, gate }
  }

  /** Answers approvals until the conversation is idle, or `stop` holds. */
  async #answerUntil(chat: Chat, open: OpenTurn, approve: boolean, stop = (): boolean => false): Promise<void> {
    await this.#web.until(`${chat.id} to be idle`, async () => {
      if (stop()) return true
      for (const frame of this.#web.frames) {
        const { type, sessionId, approvalId } = frame.payload
        if (type !== 'approval/requested' || sessionId !== chat.id || this.#answered.has(frame)) continue
        this.#answered.add(frame)
        await this.#web.respond(frame, { sessionId, approvalId, outcome: approve ? 'allowed-once' : 'rejected' })
      }
      // An early cancel may leave no turn, and late steering starts a second one.
      const { events, end } = open.transcript
      return (end || events.length === 0) && !(await chat.isRunning())
    })
  }

  #newTag(): string {
    return `tag${this.#messages++}x`
  }

  #configure(): void {
    const servers = SERVERS.map((id) => [id, { ...this.agents[id].server, env: { EDITS: this.#edits[id] } }])
    this.#dsh.configure({ servers: Object.fromEntries(servers) })
  }
}
