import type { McpServer } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/base'
import type { AgentConnection } from '@dsh-llm-acp/connection'
import pLimit from 'p-limit'
import { BRIDGE_NAME, byBridgedName, errorResult } from '../host-tools.ts'
import type { BridgeEndpoint, HostTool, HostToolRequest, HostToolResult } from '../host-tools.ts'
import type { PooledProcess } from '../pool/pooled-process.ts'
import type { Reached } from '../server/reach-agent.ts'
import type { ServerContext } from '../server/server-context.ts'
import { texts } from '../texts.ts'

export type ToolRunner = (request: HostToolRequest) => Promise<HostToolResult>

/** An agent session that is offered the host's tools. */
interface Caller {
  cwd: string
  tools: readonly HostTool[]
  /** Runs a call. `undefined` outside a turn. */
  runner(): ToolRunner | undefined
}

export interface ToolAccess {
  /** What to add to the session's MCP servers. */
  servers: McpServer[]
  /** Resolves when a call that the agent has asked permission for may go ahead. */
  expect(tool: string): Promise<void>
  close(): void
}

/** A permitted call that has not come by now is not coming. */
const ARRIVAL_TIMEOUT_MS = 10_000

/** After this long, MCP's own client libraries give up on a call by default. */
const USUAL_TIME_LIMIT_MS = 60_000

const sharedEndpoints = new WeakMap<AgentConnection, Map<string, ToolEndpoint>>()

/** Gives a session an endpoint of its own, or its folder's if the agent would mix them up anyway. */
export function offerTools(context: ServerContext, reached: Reached, caller: Caller): Promise<ToolAccess> {
  const { lease, connection } = reached
  if (!lease.process.dialect.sharesMcpServers) return new ToolEndpoint(context, reached).join(caller)
  const endpoints = sharedEndpoints.get(connection) ?? new Map<string, ToolEndpoint>()
  sharedEndpoints.set(connection, endpoints)
  const endpoint = endpoints.get(caller.cwd) ?? new ToolEndpoint(context, reached, () => endpoints.delete(caller.cwd))
  endpoints.set(caller.cwd, endpoint)
  return endpoint.join(caller)
}

/**
 * A call on a shared endpoint does not say which session made it, but the permission request before it does.
 * So one call is permitted at a time, and the next to arrive is that session's.
 */
class ToolEndpoint {
  readonly #context: ServerContext
  readonly #process: PooledProcess
  readonly #endpoint: Promise<BridgeEndpoint>
  readonly #onUnused: (() => void) | undefined
  readonly #isShared: boolean
  readonly #callers = new Set<Caller>()
  readonly #oneAtATime = pLimit(1)
  #expected: { caller: Caller; tool: string; end(): void } | undefined
  #isConnected = false

  constructor(context: ServerContext, { lease, connection: { handshake } }: Reached, onUnused?: () => void) {
    this.#context = context
    this.#process = lease.process
    this.#onUnused = onUnused
    this.#isShared = lease.process.dialect.sharesMcpServers === true
    const { mcpTimeLimitMs, tested } = lease.process.dialect
    this.#endpoint = context.environment.bridge!.open({
      name: BRIDGE_NAME,
      timeLimitMs: mcpTimeLimitMs ?? (tested ? undefined : USUAL_TIME_LIMIT_MS),
      transport: handshake.agentCapabilities?.mcpCapabilities?.http ? 'http' : 'stdio',
      tools: () => {
        this.#isConnected = true
        const offered = new Map([...this.#callers].flatMap(({ tools }) => [...byBridgedName(tools)]))
        return [...offered].map(([name, tool]) => ({ ...tool, name }))
      },
      call: (request) => this.#call(request),
    })
  }

  async join(caller: Caller): Promise<ToolAccess> {
    this.#callers.add(caller)
    const leave = (): boolean => {
      this.#callers.delete(caller)
      if (this.#callers.size === 0) this.#onUnused?.()
      return this.#callers.size === 0
    }
    const endpoint = await this.#endpoint.catch((error: unknown) => {
      leave()
      if (!(error instanceof Error && 'code' in error && error.code === 'BRIDGE_LISTEN_FAILED')) throw error
      const cause = AcpError.is(error) ? error.text : error.message
      throw new AcpError(error.code, texts.bridgeFailed({ name: this.#context.settings.name, cause }), { cause: error })
    })
    const unmask = this.#process.client.addSecret(endpoint.token)
    endpoint.toolsChanged()
    return {
      // Told of it again, the agent would reconnect and cut off the other sessions' calls.
      servers: this.#isConnected ? [] : [endpoint.server],
      expect: async (tool) => (this.#isShared ? this.#expect(caller, tool) : undefined),
      close() {
        unmask()
        if (leave()) endpoint.close()
        else endpoint.toolsChanged()
      },
    }
  }

  #expect(caller: Caller, tool: string): Promise<void> {
    return new Promise((permit) => {
      void this.#oneAtATime(async () => {
        const arrival = Promise.withResolvers<void>()
        const end = (): void => {
          this.#expected = undefined
          clearTimeout(timer)
          arrival.resolve()
        }
        const timer = setTimeout(end, ARRIVAL_TIMEOUT_MS).unref()
        this.#expected = { caller, tool, end }
        permit()
        if (!caller.runner()) end()
        await arrival.promise
      })
    })
  }

  async #call(request: HostToolRequest): Promise<HostToolResult> {
    const inTurn = [...this.#callers].filter((caller) => caller.runner())
    const expected = this.#expected?.tool === request.name ? this.#expected : undefined
    expected?.end()
    const isAlone = !this.#isShared || this.#process.openPrompts === 1
    if (inTurn.length > 0 && !expected && !isAlone) {
      return errorResult(
        'This call could be from any of several conversations, because no permission was asked for it.',
      )
    }
    const caller = expected?.caller ?? inTurn[0]
    const run = caller?.runner()
    if (!run) return errorResult('These tools work only during a turn.')
    const tool = byBridgedName(caller!.tools).get(request.name)
    return tool ? run({ ...request, name: tool.name }) : errorResult('This conversation does not have that tool.')
  }
}
