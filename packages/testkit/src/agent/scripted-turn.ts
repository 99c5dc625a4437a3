import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { appendFileSync, existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ContentBlock, PromptResponse, RequestPermissionResponse, StopReason } from '@agentclientprotocol/sdk'
import { RpcError, write, type Peer } from './peer.ts'
import { runInTerminal } from './run-in-terminal.ts'
import type { Step, ToolStep } from './script.ts'
import type { AgentHost, ScriptedSession, Turn } from './types.ts'

const PERMISSION_OPTIONS = [
  { optionId: 'always', name: 'Always allow', kind: 'allow_always' },
  { optionId: 'allow', name: 'Allow', kind: 'allow_once' },
  { optionId: 'reject', name: 'Reject', kind: 'reject_once' },
]

export interface TurnInput extends Pick<Turn, 'session' | 'prompt' | 'signal' | 'client'> {
  host: AgentHost
  dropSession(): void
}

/** Plays steps for one prompt. */
export class ScriptedTurn implements Turn {
  readonly session: ScriptedSession
  readonly prompt: ContentBlock[]
  readonly text: string
  readonly signal: AbortSignal
  readonly client: Peer
  /** The scripts to play once the prompt has been answered. */
  readonly later: Step[][] = []
  readonly #host: AgentHost
  readonly #dropSession: () => void
  readonly #response: Partial<PromptResponse> & { usage?: object } = {}
  /** Stops the script: the cancel signal, or only the agent's exit once cancels are ignored. */
  #stop: AbortSignal

  constructor({ session, prompt, signal, client, host, dropSession }: TurnInput) {
    this.session = session
    this.prompt = prompt
    this.text = prompt.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n')
    this.signal = this.#stop = signal
    this.client = client
    this.#host = host
    this.#dropSession = dropSession
  }

  get response(): PromptResponse {
    return { stopReason: this.#stop.aborted ? 'cancelled' : 'end_turn', ...this.#response }
  }

  update(update: unknown): Promise<void> {
    return this.client.notify('session/update', { sessionId: this.session.id, update })
  }

  async ask(toolCall: object): Promise<boolean> {
    const params = { sessionId: this.session.id, toolCall, options: PERMISSION_OPTIONS }
    const { outcome } = await this.client.request<RequestPermissionResponse>('session/request_permission', params)
    return outcome.outcome === 'selected' && outcome.optionId !== 'reject'
  }

  async play(...steps: Step[]): Promise<void> {
    for (const step of steps) {
      this.#stop.throwIfAborted()
      await this.#playStep(step)
    }
  }

  async #playStep(step: Step): Promise<void> {
    const host = this.#host
    const signal = this.#stop
    const sessionId = this.session.id
    if ('say' in step) await this.#say(step.say)
    else if ('think' in step) await this.#say(step.think, 'agent_thought_chunk')
    else if ('tool' in step) await this.#runTool(step.tool)
    else if ('parallel' in step) await Promise.all(step.parallel.map((each) => this.play(each)))
    else if ('plan' in step) {
      await this.update({
        sessionUpdate: 'plan',
        entries: step.plan.map((entry) => ({ priority: 'medium', ...entry })),
      })
    } else if ('usage' in step) {
      const { used, size, cost, output = 0 } = step.usage
      this.#response.usage = { inputTokens: used, outputTokens: output, totalTokens: used + output }
      await this.update({ sessionUpdate: 'usage_update', used, size, cost: cost && { amount: cost, currency: 'USD' } })
    } else if ('update' in step) await this.update(step.update)
    else if ('notify' in step) await this.client.notify(step.notify.method, { sessionId, ...step.notify.params })
    else if ('request' in step) {
      await this.#report(this.client.request(step.request.method, { sessionId, ...step.request.params }))
    } else if ('elicit' in step) {
      const { message, ...schema } = step.elicit
      const params = { mode: 'form', message, requestedSchema: { type: 'object', ...schema } }
      await this.play({ request: { method: 'elicitation/create', params } })
    } else if ('mcp' in step) await this.#report(this.#callMcp(step.mcp))
    else if ('terminal' in step) await this.#report(runInTerminal(this, step.terminal))
    else if ('stdout' in step) await this.#repeat(step.times ?? 1, () => write(host.stdout, step.stdout))
    else if ('stderr' in step) await this.#repeat(step.times ?? 1, () => write(host.stderr, step.stderr))
    else if ('chunks' in step) await this.#repeat(step.chunks, (index) => this.#say(`${index} `))
    else if ('huge' in step) await this.#say('x'.repeat(step.huge))
    else if ('echoEnv' in step) {
      const value = host.env[step.echoEnv]
      await this.#say(value === undefined ? `${step.echoEnv} is unset` : `${step.echoEnv}=${value}`)
    } else if ('append' in step) appendFileSync(step.append, 'ran\n')
    else if ('waitForFile' in step) while (!existsSync(step.waitForFile)) await sleep(20, undefined, { signal })
    else if ('sleep' in step) await sleep(step.sleep, undefined, { signal })
    else if ('waitFor' in step) {
      if (!host.triggered) throw new RpcError(-32602, 'An agent in its own process has no triggers; use waitForFile')
      await Promise.race([host.triggered(step.waitFor), once(signal, 'abort')])
    } else if ('afterTurn' in step) this.later.push(step.afterTurn)
    else if ('dropSession' in step) {
      this.#dropSession()
      if (step.dropSession === 'forGood') host.store.delete(sessionId)
    } else if ('quota' in step) await this.client.notify('quota/status_update', { pools: step.quota })
    else if ('hang' in step) await once(signal, 'abort').then(() => signal.throwIfAborted())
    else if ('ignoreCancel' in step) this.#stop = host.signal ?? new AbortController().signal
    else if ('crash' in step) await new Promise(() => host.exit(step.crash))
    else if ('stop' in step) this.#response.stopReason = step.stop as StopReason
    else if ('fail' in step) throw new RpcError(step.fail.code, step.fail.message, step.fail.data)
    else throw new RpcError(-32602, `Unknown script step: ${JSON.stringify(step)}`)
  }

  #say(text: string, sessionUpdate = 'agent_message_chunk'): Promise<void> {
    return this.update({ sessionUpdate, content: { type: 'text', text } })
  }

  async #report(outcome: Promise<unknown>): Promise<void> {
    const value = await outcome.catch(({ code, message }: RpcError) => ({ error: { code, message } }))
    await this.play({ say: JSON.stringify(value) })
  }

  async #repeat(times: number, action: (index: number) => Promise<void>): Promise<void> {
    for (let index = 0; index < times && !this.#stop.aborted; index++) await action(index)
  }

  async #runTool({ id = randomUUID(), title, kind, input, paths, ask, during = [], ...end }: ToolStep): Promise<void> {
    const call = { toolCallId: id, title, kind, rawInput: input, locations: paths?.map((path) => ({ path })) }
    const setStatus = (status: string, output?: ToolStep['output']): Promise<void> => {
      const content =
        typeof output === 'string' ? [{ type: 'content', content: { type: 'text', text: output } }] : output
      return this.update({ sessionUpdate: 'tool_call_update', toolCallId: id, status, content })
    }
    await this.update({ sessionUpdate: 'tool_call', ...call, status: 'pending' })
    if (ask && !(await this.ask(call))) return setStatus('failed', 'Permission refused')
    await setStatus('in_progress')
    await this.play(...during)
    await setStatus(end.failed ? 'failed' : 'completed', end.output)
  }

  async #callMcp(call: Extract<Step, { mcp: unknown }>['mcp']): Promise<unknown> {
    const server = this.session.mcpServers.find(({ name }) => name === (call.server ?? name))
    if (!server) throw new RpcError(-32602, 'The session has no such MCP server')
    const { callMcpTool } = await import('./call-mcp-tool.ts')
    return callMcpTool(server, { name: call.tool, arguments: call.arguments ?? {} }, this.#stop)
  }
}
