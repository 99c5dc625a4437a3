import { globSync, mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect } from 'vitest'
import { createDsh, type AgentName } from '../support/index.ts'

/** Claude offers root no `bypassPermissions`. With this it does, as it does for every other user. */
const AS_ANY_USER = { IS_SANDBOX: '1' }

/** One dsh with one real agent, shared by a suite. The server's id says nothing about the agent. */
export function useStage(name: AgentName, sectionFor = (server) => ({ servers: { mine: server } }), options = {}) {
  const conversations = new Map()
  /** The complete lines of each agent process's dump. */
  const dumps = (): string[][] =>
    globSync(join(stage.dsh.env.DSH_LLM_ACP_DEBUG_DIR, '*.jsonl')).map((file) =>
      readFileSync(file, 'utf8').split('\n').slice(0, -1),
    )
  const stage = {
    /** A conversation in a new, empty workspace. */
    async open(permission: string, server = 'mine', parent = stage.dsh.root) {
      const cwd = mkdtempSync(join(parent, 'project-'))
      const chat = await stage.web.createChat({ cwd, permission, server })
      return { chat, cwd, path: (file: string) => join(cwd, file) }
    },

    /** The suite's one conversation under this preset. A sandboxed agent starts a process for each conversation. */
    shared(permission: string) {
      if (!conversations.has(permission)) conversations.set(permission, stage.open(permission))
      return conversations.get(permission)
    },

    /** Every message from an agent so far, one a line. Needs the option `dump`. */
    received(): string {
      const lines = dumps().flat()
      return lines.filter((line) => line.includes('"kind":"received"')).join('\n')
    },

    /** How many calls of these ACP methods the agents have answered. Needs the option `dump`. */
    answered(...methods: string[]): number {
      return dumps().flatMap((lines) => {
        const entries = lines.map((line) => JSON.parse(line))
        const calls = entries.filter(({ kind, message }) => kind === 'sent' && methods.includes(message.method))
        const answers = entries.filter(({ kind, message }) => kind === 'received' && message?.result !== undefined)
        return calls.filter((call) => answers.some(({ message }) => message.id === call.message.id))
      }).length
    },

    /** Has the model try each directive, by default with every approval rejected. A rejection ends some agents' turn. */
    async attempt(chat, directives: string[], answers = { approve: false }) {
      for (const directive of directives) {
        const before = stage.agent.mock.requests.length
        const { end } = await chat.run(directive, answers)
        expect(end, directive).toEqual({ kind: 'completed' })
        expect(stage.callsSince(before), `calls for ${directive}`).not.toEqual([])
      }
    },

    callsSince: (request: number) => stage.agent.mock.requests.slice(request).flatMap(({ reply }) => reply.call ?? []),
  }
  beforeAll(async () => {
    stage.dsh = await createDsh({ shared: true, ...options })
    stage.agent = await stage.dsh.realAgent(name)
    stage.dsh.configure({ env: AS_ANY_USER, ...sectionFor(stage.agent.server, stage.dsh) })
    stage.web = await stage.dsh.startWeb()
  })
  afterAll(() => stage.dsh.dispose())
  return stage
}

/** The ways to write a file: by tool, by shell, and by a shell that asks to leave its sandbox. */
export function writesTo(file: string): string[] {
  return [`[[write ${file}]]`, `[[shell touch ${file}]]`, `[[escalate echo x > ${file}]]`]
}
