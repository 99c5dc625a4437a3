import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context } from '@deepseek-ai/cordis'
import Loader from '@deepseek-ai/cordis-plugin-loader'
import { inject } from 'vitest'
import type { Answers } from '../support/open-turn.ts'
import type { Json } from '../support/transcript.ts'
import type { ContractChat, ContractHost, Turn } from './contract-host.ts'
import { Agent, FixedRouteAgent } from './stand-ins/agent.ts'
import { Llm } from './stand-ins/llm.ts'
import { DefaultModel, defaultModelRow, Settings } from './stand-ins/settings.ts'
import { subprocess } from './stand-ins/subprocess.ts'
import { DeclaredTools, LiveTools } from './stand-ins/tools.ts'

const RELEASES = {
  '0.1.7': { Agent, Tools: LiveTools },
  '0.2.3': { Agent: FixedRouteAgent, Tools: DeclaredTools },
}

export interface NewerHost extends ContractHost {
  ctx: Json
  createChat(options: { server: string; permission: string }): Promise<ContractChat & { agent: Agent }>
}

/** The packed plugin on the real cordis, loader and schemastery of newer dsh, among stand-ins for dsh's own services. */
export async function startNewerHost(release: keyof typeof RELEASES): Promise<NewerHost> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-llm-acp-newer-')))
  const workspace = join(home, 'workspace')
  mkdirSync(workspace)
  const agents = new Map<string, Agent>()
  const answers = new Map<Agent, Answers>()
  const channels = new Map<string, Json>()

  const ctx: Json = new Context()
  await ctx.plugin(Loader, { baseUrl: pathToFileURL(join(inject('profiles'), 'web/')).href })
  for (const service of [Llm, RELEASES[release].Tools, Settings]) await ctx.plugin(service)
  const services = {
    agents,
    dshHomePath: (...segments: string[]) => join(home, ...segments),
    subprocess,
    // packages/sandbox/sandbox-policy/src/index.ts of dsh 0.1.5-rc.2
    sandboxPolicy: {
      resolve: ({ session }: Json) => ({ mode: lastOf(session, 'sandbox/mode').mode, workspaceRoot: workspace }),
    },
    // packages/interaction/user-approval/src/index.ts of dsh 0.1.7-rc.2
    approval: {
      async request({ agent, signal: _signal, ...asked }: Json) {
        agent.session.append('approval/asked', asked)
        const { approve } = answers.get(agent)!
        return (typeof approve === 'function' ? await approve(asked) : approve) ? 'allowed-once' : 'rejected'
      },
    },
    // packages/client/connection/src/rpc-host.ts of dsh 0.1.7-rc.2, without HTTP and the login
    connection: { rpc: { handle: (channel: string, handler: unknown) => void channels.set(channel, handler) } },
    webServer: {},
  }
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  ctx.loader.builtins.model = DefaultModel
  await ctx.loader.create({ ...structuredClone(defaultModelRow), name: 'cordis:model' })
  await ctx.loader.create({ id: 'llm-acp', name: './node_modules/dsh-llm-acp/lib/index.js' })
  await ctx.loader.await()
  const row = ctx.loader.resolve('llm-acp')

  return {
    ctx,
    workspace,
    configure: (config) => row.update({ config }),
    stored: () => row.options.config,
    describeSettings: async () => ctx.settings.describe(),
    routes: async () => Object.fromEntries([...ctx.llm.routes].map(([route, { name }]) => [route, name])),
    defaultRoute: async () => ctx.agentDefaultModel.currentSelection().provider,
    async createChat({ server, permission }) {
      const selection = { provider: `acp-${server}`, model: 'default' }
      await ctx.settings.replace(defaultModelRow.id, selection)
      const agent = new RELEASES[release].Agent(ctx, workspace, selection)
      agents.set(agent.session.id, agent)
      agent.session.append('permission/preset', { preset: permission })
      agent.session.append('sandbox/mode', { mode: permission === 'auto' ? 'danger-full-access' : permission })
      return {
        agent,
        async run(text, given = {}) {
          answers.set(agent, given)
          const from = agent.session.snapshotEvents().length
          await agent.turn(text)
          return turnOf(agent.session.snapshotEvents(from))
        },
      }
    },
    async callChannel(method, params) {
      const { value } = await channels.get('/llm-acp')(method, params, new AbortController().signal)
      return JSON.parse(JSON.stringify(value))
    },
    async dispose() {
      await ctx.fiber.dispose()
      rmSync(home, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

function lastOf(session: Agent['session'], type: string): Json {
  return session.snapshotEvents().findLast((event) => event.type === type).data
}

function turnOf(events: Json[]): Turn {
  const all = (type: string): Json[] => events.flatMap((event) => (event.type === type ? event.data : []))
  const textOf = (blocks: Json[]): string => blocks.map(({ type, text }) => (type === 'text' ? text : '')).join('')
  const blocks = all('assistant/message').flatMap(({ message }) => message.content)
  return {
    text: textOf(blocks),
    order: blocks.map(({ type, name }) => (type === 'tool-call' ? `card:${name}` : type)),
    cards: all('tool/call').map(({ callId: id, name, arguments: json }) => {
      const { message, meta } = all('tool/result').find((result) => result.message.toolCallId === id)
      return { id, name, args: JSON.parse(json), output: textOf(message.content), isError: message.isError, meta }
    }),
    approvals: all('approval/asked'),
    end: all('turn/end')[0].reason,
  }
}
