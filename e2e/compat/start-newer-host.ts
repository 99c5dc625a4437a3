import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context } from '@deepseek-ai/cordis'
import Loader from '@deepseek-ai/cordis-plugin-loader'
import { inject, onTestFinished, vi } from 'vitest'
import type { Json } from '../support/transcript.ts'
import type { ContractChat, ContractHost, Turn } from './contract-host.ts'
import { Agent, Agents, FixedRouteAgent } from './stand-ins/agent.ts'
import { Connection, WebServer } from './stand-ins/connection.ts'
import { Llm } from './stand-ins/llm.ts'
import { Approval, SandboxPolicy } from './stand-ins/policy.ts'
import { DefaultModel, defaultModelRow, Settings } from './stand-ins/settings.ts'
import { Subprocess } from './stand-ins/subprocess.ts'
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
export async function startNewerHost(
  release: keyof typeof RELEASES,
  beforePlugin?: (ctx: Json) => unknown,
): Promise<NewerHost> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-llm-acp-newer-')))
  const workspace = join(home, 'workspace')
  mkdirSync(workspace)
  // The sandbox makes its folders there.
  vi.stubEnv('HOME', home)

  const ctx: Json = new Context()
  await ctx.plugin(Loader, { baseUrl: pathToFileURL(join(inject('profiles'), 'web/')).href })
  // cordis checks `inject` only for what a fiber below the root provides.
  await ctx.plugin((owner: Context) => {
    owner.provide('dshHomePath', (...segments: string[]) => join(home, ...segments))
    owner.provide('credentials', { resolve: async () => undefined })
    for (const name of ['configEditor', 'profileContext', 'sessionProjections', 'systemPrompt']) owner.provide(name, {})
  })
  const services = [Agents, Approval, Connection, Llm, SandboxPolicy, Settings, Subprocess, WebServer]
  for (const service of [...services, RELEASES[release].Tools]) await ctx.plugin(service)
  await beforePlugin?.(ctx)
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
      ctx.agents.live.set(agent.session.id, agent)
      agent.session.append('permission/preset', { preset: permission })
      agent.session.append('sandbox/mode', { mode: permission === 'auto' ? 'danger-full-access' : permission })
      return {
        agent,
        async run(text, given = {}) {
          ctx.approval.answers.set(agent, given)
          const from = agent.session.log.length
          await agent.turn(text)
          return turnOf(agent.session.log.slice(from))
        },
      }
    },
    async callChannel(method, params) {
      const response = await fetch(`${ctx.webServer.getOrigin()}/api/llm-acp`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ type: 'client-request', rpcId: 'test', method: 'llm-acp', payload: { method, params } }),
      })
      return (await response.json()).result.value
    },
    async dispose() {
      await ctx.fiber.dispose()
      rmSync(home, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

/** Gives the lines that the plugin prints from now until the test ends. It runs in the test's own process. */
export function watchTerminal(): () => string[] {
  const write = vi.spyOn(process.stderr, 'write')
  onTestFinished(() => write.mockRestore())
  return () => write.mock.calls.flatMap(([text]) => /^llm-acp: .*/.exec(String(text)) ?? [])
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
