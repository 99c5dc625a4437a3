import type { AvailableCommand } from '@agentclientprotocol/sdk'
import * as z from 'zod/mini'
import { listOf, maybe } from '../lenient.ts'
import type { Choice, Selector, SessionConfig } from './types.ts'

const CATEGORIES = { model: 'model', mode: 'mode', effort: 'thought_level' } as const
const NO_CHOICE: Selector = { choices: [], current: undefined }

const labels = { name: maybe(z.string()), description: maybe(z.string()) }
const WireValue = z.object({ value: z.string(), ...labels })
const WireOption = z.object({
  id: z.string(),
  category: maybe(z.string()),
  currentValue: z.optional(z.nullable(z.string())),
  options: listOf(z.union([WireValue, z.object({ options: listOf(WireValue) })])),
})
const WireConfig = z.object({
  configOptions: maybe(z.array(maybe(WireOption))),
  modes: maybe(
    z.object({ currentModeId: maybe(z.string()), availableModes: listOf(z.object({ id: z.string(), ...labels })) }),
  ),
  models: maybe(
    z.object({
      currentModelId: maybe(z.string()),
      availableModels: listOf(z.object({ modelId: z.string(), ...labels })),
    }),
  ),
})
const WireCommands = listOf(
  z.looseObject({
    name: z.string(),
    description: z.catch(z.string(), ''),
    input: maybe(z.looseObject({ hint: z.string() })),
  }),
)

/**
 * The kinds of update that describe the session, and so matter outside a prompt too.
 * A set would have to hash the kind of every streamed chunk.
 */
export const STATE_UPDATES: readonly string[] = [
  'available_commands_update',
  'config_option_update',
  'current_mode_update',
  'session_info_update',
  'usage_update',
]

/** What the agent has said about a session. Fields are replaced, never changed in place. */
export class SessionState {
  config: SessionConfig = { model: NO_CHOICE, mode: NO_CHOICE, effort: NO_CHOICE }
  commands: readonly AvailableCommand[] = []
  title: string | undefined
  contextWindow: number | undefined
  /** The config option behind each selector that has one. */
  optionIds: Partial<Record<keyof SessionConfig, string>> = {}

  /** Takes whatever configuration a response or an update holds, and returns the selectors that it states. */
  readConfig(source: unknown): Partial<SessionConfig> {
    const { configOptions, modes, models } = WireConfig.safeParse(source).data ?? {}
    const stated: Partial<SessionConfig> = {}
    if (modes) {
      stated.mode = {
        current: modes.currentModeId,
        choices: modes.availableModes.map((mode) => toChoice(mode.id, mode)),
      }
    }
    if (models) {
      const choices = models.availableModels.map((model) => toChoice(model.modelId, model))
      stated.model = { current: models.currentModelId, choices }
    }
    for (const selector of configOptions ? (['model', 'mode', 'effort'] as const) : []) {
      const option = configOptions?.find((candidate) => candidate?.category === CATEGORIES[selector])
      // The list is always complete, so an option that it lacks has gone.
      if (!option && this.optionIds[selector]) this.config = { ...this.config, [selector]: NO_CHOICE }
      this.optionIds[selector] = option?.id
      if (!option) continue
      const values = option.options.flatMap((entry) => ('value' in entry ? [entry] : entry.options))
      const choices = new Map(values.map((value) => [value.value, toChoice(value.value, value)]))
      stated[selector] = { current: option.currentValue ?? undefined, choices: [...choices.values()] }
    }
    this.config = { ...this.config, ...stated }
    return stated
  }

  setCurrent(selector: keyof SessionConfig, current: string): void {
    this.config = { ...this.config, [selector]: { ...this.config[selector], current } }
  }

  readUpdate(update: Record<string, unknown>): void {
    const { currentModeId, title, size } = update
    switch (update.sessionUpdate) {
      case 'available_commands_update':
        this.commands = WireCommands.parse(update.availableCommands)
        break
      case 'config_option_update':
        this.readConfig(update)
        break
      case 'current_mode_update':
        if (typeof currentModeId === 'string') this.setCurrent('mode', currentModeId)
        break
      case 'session_info_update':
        if (typeof title === 'string' || title === null) this.title = title ?? undefined
        break
      case 'usage_update':
        if (typeof size === 'number' && Number.isSafeInteger(size) && size > 0) this.contextWindow = size
    }
  }

  snapshot(): unknown[] {
    return [this.config, this.commands, this.title, this.contextWindow]
  }
}

function toChoice(id: string, { name, description }: { name?: string; description?: string }): Choice {
  return description ? { id, name: name || id, description } : { id, name: name || id }
}
