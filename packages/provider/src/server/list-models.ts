import type { Choice } from '@dsh-llm-acp/connection'
import type { ServerSettings, Settings } from '../settings/settings.ts'
import { windowOf, type Offerings } from './catalogue.ts'

export interface Model extends Choice {
  efforts: readonly Choice[]
  /** Absent until the agent has reported one. */
  contextWindow?: number
}

export interface ModelSources {
  server: Pick<ServerSettings, 'name' | 'models' | 'customModels'>
  settings: Pick<Settings, 'defaultModelId' | 'defaultModelName'>
  offerings: Offerings | undefined
}

type ModelIndex = Record<'byId' | 'byName', Map<string, Choice[]>>

const indexes = new WeakMap<readonly Choice[], ModelIndex>()

/** Settings written for the earlier plugin of this name use it for the agent's current model. */
const INHERITED_DEFAULT_ID = 'devin'

export function meansCurrentModel(id: string, { defaultModelId }: ModelSources['settings']): boolean {
  return id === defaultModelId || id === INHERITED_DEFAULT_ID
}

export function listModels(sources: ModelSources): Model[] {
  const { server, settings, offerings } = sources
  const offered = offerings?.models.map(({ id }) => id) ?? []
  const exposed = server.models.length > 0 ? server.models : offered
  const ids = exposed.length > 0 ? exposed : [settings.defaultModelId]
  return [...new Set([...ids, ...server.customModels.map(({ id }) => id)])].map((id) => describeModel(id, sources))
}

/** Any id resolves: only the agent can refuse one. */
export function describeModel(id: string, { server, settings, offerings }: ModelSources): Model {
  const { byId, byName } = indexOf(offerings?.models ?? [])
  const offered = byId.get(id)?.[0]
  const isCurrent = !offered && meansCurrentModel(id, settings)
  const effortsOf = (model = ''): Choice[] | undefined =>
    offerings?.efforts.find((entry) => entry.model === model)?.choices
  const fallbackName = isCurrent ? (settings.defaultModelName ?? server.name) : id
  return {
    id,
    name:
      server.customModels.find((model) => model.id === id)?.name ||
      (offered && labelOf(offered, byName.get(offered.name)!, server.name)) ||
      fallbackName,
    description: offered?.description,
    efforts: effortsOf(id) ?? effortsOf(offerings?.firstModel) ?? [],
    contextWindow: windowOf(offerings, isCurrent || offerings?.models.length === 0 ? undefined : id),
  }
}

/** A router offers thousands of models, and a host describes each in turn. */
function indexOf(models: readonly Choice[]): ModelIndex {
  const index = indexes.get(models) ?? {
    byId: Map.groupBy(models, ({ id }) => id),
    byName: Map.groupBy(models, ({ name }) => name),
  }
  indexes.set(models, index)
  return index
}

/** A host may show a model's name alone, so it must tell the model from its namesakes, and a default by its agent. */
function labelOf({ id, name, group }: Choice, sameName: readonly Choice[], agent: string): string {
  const namesakes = sameName.filter((model) => model.id !== id)
  const mark = group && namesakes.every((model) => model.group !== group) ? group : id
  const label = name && namesakes.length > 0 ? `${name} (${mark})` : name
  return /^(default|auto)\b/i.test(name) ? `${agent} · ${label}` : label
}
