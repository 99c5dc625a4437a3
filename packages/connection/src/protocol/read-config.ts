import { compact } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import type { Choice, Selector, SessionConfig, SessionOption } from '../session-types.ts'
import { listOf, maybe } from './lenient.ts'

/** The category of each selector's option, and the ids by which one without a category is known. */
export const SELECTORS = {
  model: { category: 'model', ids: ['model'] },
  mode: { category: 'mode', ids: ['mode'] },
  effort: { category: 'thought_level', ids: ['effort', 'reasoning_effort', 'thought_level'] },
}
export const SELECTOR_NAMES = ['model', 'mode', 'effort'] as const

/** What a response or an update says about a session's settings. */
export interface StatedConfig {
  selectors: Partial<SessionConfig>
  /** Present if it lists config options. Such a list is always complete. */
  listed?: { optionIds: Partial<Record<keyof SessionConfig, string>>; others: SessionOption[] }
}

const labels = { name: maybe(z.string()), description: maybe(z.string()) }
const WireValue = z.object({ value: z.string(), ...labels })
const WireOption = z.object({
  id: z.string(),
  ...labels,
  category: maybe(z.string()),
  currentValue: maybe(z.union([z.string(), z.boolean()])),
  options: listOf(z.union([WireValue, z.object({ name: maybe(z.string()), options: listOf(WireValue) })])),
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

/** Config options win over the legacy `models` and `modes` fields. */
export function readConfig(source: unknown): StatedConfig {
  const { configOptions, modes, models } = WireConfig.safeParse(source).data ?? {}
  const selectors: Partial<SessionConfig> = {}
  if (modes) {
    selectors.mode = {
      current: modes.currentModeId,
      choices: modes.availableModes.map((mode) => toChoice(mode.id, mode)),
    }
  }
  if (models) {
    const choices = models.availableModels.map((model) => toChoice(model.modelId, model))
    selectors.model = { current: models.currentModelId, choices }
  }
  if (!configOptions) return { selectors }

  const options = configOptions.flatMap((option) => (option ? [toOption(option)] : []))
  const optionIds: Partial<Record<keyof SessionConfig, string>> = {}
  for (const selector of SELECTOR_NAMES) {
    const option = findOption(options, selector)
    if (!option) continue
    optionIds[selector] = option.id
    selectors[selector] = { current: option.current, choices: option.choices } as Selector
  }
  const others = options.filter(({ id }) => !Object.values(optionIds).includes(id))
  return { selectors, listed: { optionIds, others } }
}

/** An agent may put a provider under the category of models too, or give no category at all. */
function findOption(options: readonly SessionOption[], selector: keyof SessionConfig): SessionOption | undefined {
  const { category, ids } = SELECTORS[selector]
  const isNamed = ({ id, name }: SessionOption): boolean => [id, name].some((word) => ids.includes(word.toLowerCase()))
  const selects = options.filter(({ type }) => type === 'select')
  const inCategory = selects.filter((option) => option.category === category)
  return inCategory.find(isNamed) ?? inCategory[0] ?? selects.find((option) => !option.category && isNamed(option))
}

function toOption({
  id,
  name,
  description,
  category,
  currentValue,
  options,
}: z.infer<typeof WireOption>): SessionOption {
  const choices = options.flatMap((entry) =>
    'value' in entry
      ? [toChoice(entry.value, entry)]
      : entry.options.map((each) => toChoice(each.value, each, entry.name)),
  )
  return {
    ...compact({ id, name: name || id, description, category }),
    type: typeof currentValue === 'boolean' ? 'boolean' : 'select',
    current: currentValue,
    choices: [...new Map(choices.map((choice) => [choice.id, choice])).values()],
  }
}

function toChoice(id: string, { name, description }: { name?: string; description?: string }, group?: string): Choice {
  return compact({ id, name: name || id, description: description || undefined, group: group || undefined })
}
