import { once } from 'node:events'
import { AcpError, render, type Locale, type Failure } from '@dsh-llm-acp/base'
import type { Model } from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate'
import { followLogs, type Conversations } from './conversation.ts'
import { declareMirrors } from './declare-mirrors.ts'
import type { DshAgent, DshContext, DshRequest, DshServices } from './dsh.ts'
import type { HostAdapter } from './host.ts'
import type { Limitations } from './limitations.ts'
import { isKnownPurpose, readRequest } from './read-request.ts'
import { texts } from './texts.ts'

/** A prompt has side effects, so dsh must never send one again by itself. */
const NO_RETRY = { mode: 'normal', maxRetries: 0, retryableCodes: [], initialDelayMs: 1, maxDelayMs: 1, jitterRatio: 0 }

/**
 * From 0.2.1 dsh refuses a switch to a model of unknown capacity, and an agent reports its own only once it has
 * answered. This one is large, so that dsh never compacts a conversation on a guess.
 */
const ASSUMED_CONTEXT_WINDOW = 1_000_000
const BOUNDLESS_WINDOW = 1_000_000_000

export function registerAdapter(
  ctx: DshContext,
  adapter: HostAdapter,
  limitations: Limitations,
  conversations: Conversations,
  locale: () => Locale,
): (routes: string[]) => void {
  const stream = (request: DshRequest): ReturnType<HostAdapter['stream']> => {
    const failure = limitations.unsupported() ?? refusedPurpose(request)
    return failure ? refuse(failure, locale()) : adapter.stream(readRequest(ctx, request, conversations))
  }
  let needsCapacity = false
  // Before each step dsh asks for the window, with the turn's signal, and compacts if its own count is too near it.
  const beforeStep = new WeakMap<AbortSignal, DshAgent>()
  ctx.on(
    'agent/pre-step',
    ({ agent, signal }, next) => {
      if (signal) beforeStep.set(signal, agent)
      return next().finally(() => signal && beforeStep.delete(signal))
    },
    { prepend: true },
  )
  const resolveModel = async (route: string, id: string, signal?: AbortSignal): Promise<object> => {
    const model = await adapter.describeModel(route, id)
    const agent = signal && beforeStep.get(signal)
    // If that cannot be told, losing the agent's session is the greater harm.
    if (agent && (await adapter.hasRoom(route, conversations.of(agent)).catch(() => true))) {
      return resolvedModel(route, { ...model, contextWindow: BOUNDLESS_WINDOW })
    }
    const contextWindow = model.contextWindow || (needsCapacity ? ASSUMED_CONTEXT_WINDOW : undefined)
    return resolvedModel(route, { ...model, contextWindow })
  }
  // Only the releases that fix the model before each step need a capacity. They ask for it after the turn has started.
  ctx.on('session/event', (session, { type }) => {
    if (type === 'turn/start') needsCapacity ||= ctx.get('agents')?.get(session.id)?.model !== undefined
  })
  // The composer shows a model's name only if it is listed, so the chosen one stays listed after the agent's own arrive.
  const modelsOf = async (route: string): Promise<Model[]> => {
    const models = await adapter.listModels(route)
    const chosen = ctx.get('agentDefaultModel')?.currentSelection()
    if (chosen?.provider !== route || models.some(({ id }) => id === chosen.model)) return models
    return [await adapter.describeModel(route, chosen.model), ...models]
  }
  // A plain object: a subclass of a bundled `LlmAdapter` would lack the methods that later releases call.
  const dshAdapter = {
    providerInfo: (id: string) => ({ id, name: adapter.routeName(id) }),
    providerRetryPolicy: () => NO_RETRY,
    imageRequestPricing: () => undefined,
    imageRequestTarget: (_route: string, _model: string, image: { width: number; height: number; bytes: number }) => ({
      width: image.width,
      height: image.height,
      maxBytes: image.bytes,
    }),
    // An agent's key is its own, and not for dsh's web search or anything else.
    providerCredential: () => undefined,
    // Listing models may start an agent.
    listModels: async (route: string) =>
      limitations.unsupported() ? [] : (await modelsOf(route)).map((model) => listedModel(route, model)),
    resolveModel,
    prepareCall: async (route: string, id: string) => ({ model: await resolveModel(route, id), stream }),
    stream,
  }

  let current: string[] = []
  let llm: DshServices['llm'] | undefined
  let registration: { replace(routes: string[]): void } | undefined
  ctx.on('agent/request', async ({ agent, signal }, next) => {
    const config = await next()
    if (!current.includes(config.provider)) return config
    await followLogs(ctx, agent)
    // dsh refuses an effort that the model does not list, and with nothing cached no model lists any.
    if (config.reasoningEffort !== undefined && !signal.aborted) {
      await Promise.race([adapter.learnEfforts(config.provider, config.model), once(signal, 'abort')])
    }
    return config
  })

  declareMirrors(ctx, (route) => current.includes(route), limitations)

  const announce = (): void => {
    try {
      if (registration) registration.replace(current)
      else if (current.length > 0) registration = llm?.registerAdapter?.(current, dshAdapter)
      limitations.withdraw('ROUTES_REFUSED')
    } catch (error) {
      limitations.report('ROUTES_REFUSED', texts.routesRefused({ cause: String(error) }))
    }
  }
  ctx.inject(['llm'], (scope) => {
    llm = scope.get('llm')
    scope.effect(() => () => (llm = registration = undefined))
    announce()
  })
  return (routes) => {
    current = routes
    announce()
  }
}

// dsh's tools return images only to a model that claims to take them, and dsh bars any other model from a conversation
// that holds an image. So every model claims to, and an agent that takes no images refuses the message itself.
function listedModel(provider: string, { id, name, description }: Model): object {
  return { provider, id, name, inputModalities: ['text', 'image'], ...(description && { description }) }
}

function resolvedModel(provider: string, model: Model): object {
  const efforts = new Map(model.efforts.map((effort) => [effort.id, { ...effort, name: effort.name || effort.id }]))
  efforts.delete('')
  return {
    ...listedModel(provider, model),
    ...(model.contextWindow && { context: { contextWindow: model.contextWindow } }),
    ...(efforts.size > 0 && { reasoning: { efforts: [...efforts.values()] } }),
  }
}

function refusedPurpose({ purpose }: DshRequest): Failure | undefined {
  if (isKnownPurpose(purpose)) return undefined
  return new AcpError('PURPOSE_UNSUPPORTED', texts.purposeUnsupported({ purpose: purpose! })).failure
}

async function* refuse({ code, message, text }: Failure, locale: Locale): AsyncGenerator<StreamChunk> {
  yield { type: 'finish', reason: { kind: 'error', failure: { code, message: render(text ?? message, locale) } } }
}
