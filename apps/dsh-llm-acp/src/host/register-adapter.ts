import { once } from 'node:events'
import type { Model } from '@dsh-llm-acp/provider'
import type { StreamChunk } from '@dsh-llm-acp/translate'
import { declareMirrors } from './declare-mirrors.ts'
import type { DshContext, DshRequest, DshServices } from './dsh.ts'
import type { Adapter, Limitation } from './host.ts'
import type { Limitations } from './limitations.ts'
import { readRequest } from './read-request.ts'
import { watchSystemPrompts } from './system-prompt.ts'

/** A prompt has side effects, so dsh must never send one again by itself. */
const NO_RETRY = { mode: 'normal', maxRetries: 0, retryableCodes: [], initialDelayMs: 1, maxDelayMs: 1, jitterRatio: 0 }

export function registerAdapter(
  ctx: DshContext,
  adapter: Adapter,
  limitations: Limitations,
): (routes: string[]) => void {
  const systemPrompts = watchSystemPrompts(ctx)
  const stream = (request: DshRequest): ReturnType<Adapter['stream']> => {
    const failure = limitations.unsupported()
    return failure ? refuse(failure) : adapter.stream(readRequest(ctx, request, systemPrompts))
  }
  const resolveModel = async (route: string, id: string): Promise<object> =>
    resolvedModel(route, await adapter.describeModel(route, id))
  // The composer names only a listed model, and the entry for an agent's current model goes once its own are known.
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
  // dsh refuses an effort that the model does not list, and with nothing cached no model lists any.
  ctx.on('agent/request', async ({ signal }, next) => {
    const config = await next()
    if (config.reasoningEffort !== undefined && current.includes(config.provider) && !signal.aborted) {
      await Promise.race([adapter.learnEfforts(config.provider, config.model), once(signal, 'abort')])
    }
    return config
  })

  declareMirrors(ctx, (route) => current.includes(route))

  const announce = (): void => {
    try {
      if (registration) registration.replace(current)
      else if (current.length > 0) registration = llm?.registerAdapter?.(current, dshAdapter)
      limitations.withdraw('ROUTES_REFUSED')
    } catch (error) {
      limitations.report(
        'ROUTES_REFUSED',
        `dsh refused the servers' routes (${String(error)}). If another plugin has one, remove it or rename the server.`,
      )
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

// Tools return images only to a model that states them, and a text-only one is barred from any conversation that holds
// one. So every model states them, and an agent that takes none refuses the message itself.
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

async function* refuse(failure: Limitation): AsyncGenerator<StreamChunk> {
  yield { type: 'finish', reason: { kind: 'error', failure } }
}
