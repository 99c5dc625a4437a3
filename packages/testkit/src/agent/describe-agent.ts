import type { InitializeResponse, SessionConfigOption } from '@agentclientprotocol/sdk'
import type { ScriptedAgentOptions, ScriptedSession } from './types.ts'

export type Selector = 'model' | 'mode' | 'effort'

const CATEGORIES = { model: 'model', mode: 'mode', effort: 'thought_level' } as const

export function describeAgent(options: ScriptedAgentOptions): InitializeResponse {
  const { name = 'scripted-agent', version = '1.0.0', authMethods = [], restore = [] } = options
  return {
    protocolVersion: 1,
    agentInfo: { name, version },
    authMethods,
    agentCapabilities: {
      loadSession: restore.includes('load'),
      promptCapabilities: { image: options.images ?? false },
      mcpCapabilities: { http: options.mcpHttp ?? false },
      ...(options.quota && { quota: {} }),
      sessionCapabilities: {
        close: {},
        ...(options.listPageSize && { list: {} }),
        ...(restore.includes('resume') && { resume: {} }),
        ...(options.systemPrompt && { systemPrompt: {} }),
      },
    },
  }
}

export function choicesOf(options: ScriptedAgentOptions, selector: Selector): string[] {
  return options[`${selector}s`] ?? []
}

/** The fields that tell a client what it can choose in a session. */
export function describeConfig(options: ScriptedAgentOptions, session: ScriptedSession): object {
  if (options.legacyConfig) {
    const { models, modes } = options
    return {
      models: models && {
        currentModelId: session.model,
        availableModels: models.map((id) => ({ modelId: id, name: id })),
      },
      modes: modes && { currentModeId: session.mode, availableModes: modes.map((id) => ({ id, name: id })) },
    }
  }
  const configOptions = (['model', 'mode', 'effort'] as const).flatMap((id): SessionConfigOption[] => {
    const currentValue = session[id]
    if (currentValue === undefined) return []
    const choices = choicesOf(options, id).map((value) => ({ value, name: value }))
    return [{ id, name: id, category: CATEGORIES[id], type: 'select', currentValue, options: choices }]
  })
  const others = (options.configOptions ?? []).map((option) => ({
    ...option,
    currentValue: session.values?.[option.id] ?? option.currentValue,
  }))
  return { configOptions: [...configOptions, ...others] }
}
