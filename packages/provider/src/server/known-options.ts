import type { AgentSession, SessionOption } from '@dsh-llm-acp/connection'
import * as z from 'zod/mini'

export const choice = z.object({
  id: z.string(),
  name: z.string(),
  description: z.optional(z.string()),
  group: z.optional(z.string()),
})

/** An option as the catalogue keeps it. */
export const knownOption = z.extend(z.omit(choice, { group: true }), {
  category: z.optional(z.string()),
  type: z.enum(['select', 'boolean']),
  choices: z.readonly(z.array(choice)),
  /** The value that a new session begins with. */
  current: z.optional(z.union([z.string(), z.boolean()])),
  /** The models with which it was offered. An agent that offers no model has it under ''. */
  models: z.array(z.string()),
})
type KnownOption = z.infer<typeof knownOption>

interface Known {
  firstModel?: string
  efforts: readonly { model: string }[]
  options?: readonly KnownOption[]
}

/** Takes in what a session offers with its present model. `isNew` says that nothing has been set on it yet. */
export function learnOptions(known: readonly KnownOption[] = [], session: AgentSession, isNew: boolean): KnownOption[] {
  const model = session.config.model.current
  // A restore that names no model may have listed nothing.
  if (model === undefined && session.options.length === 0 && !isNew) return [...known]
  const here = model ?? ''
  const options = new Map(known.map((option) => [option.id, option]))
  for (const option of known) {
    if (session.options.some(({ id }) => id === option.id)) continue
    options.set(option.id, { ...option, models: option.models.filter((other) => other !== here) })
  }
  for (const option of session.options) {
    const before = options.get(option.id)
    const models = [...new Set([...(before?.models ?? []), here])]
    options.set(option.id, { ...option, current: before && !isNew ? before.current : option.current, models })
  }
  return [...options.values()].filter(({ models }) => models.length > 0)
}

/** The options of a model. For one that no session has been on, those of the model that a new session begins with. */
export function optionsFor(known: Known | undefined, model: string | undefined): SessionOption[] {
  const seen = known?.efforts.find((entry) => entry.model === model)?.model ?? known?.firstModel ?? ''
  return (known?.options ?? []).flatMap(({ models, current, ...option }) =>
    models.includes(seen) ? [{ ...option, current }] : [],
  )
}
