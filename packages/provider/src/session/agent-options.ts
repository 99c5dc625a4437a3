import { AcpError, defineTexts, type Text } from '@dsh-llm-acp/base'
import { fitOption, type SessionOption } from '@dsh-llm-acp/connection'
import { isHarmlessOption } from '../permissions/is-harmless-option.ts'
import { optionsFor } from '../server/known-options.ts'
import type { ServerContext } from '../server/server-context.ts'
import type { OpenSession } from './open-session.ts'
import { startingValuesOf } from './starting-values.ts'

export type OptionValue = string | boolean
export type ChosenOptions = Iterable<readonly [string, OptionValue]>

const TEXTS = defineTexts({
  optionNotOffered: {
    en: '{name} does not offer the option "{id}" with this model, so it was not set.',
    zh: '{name} 在当前模型下不提供选项“{id}”，因此未设置该选项。',
  },
  optionWithheld: {
    en: 'The option "{id}" of {name} was not set, because it could loosen the conversation\'s permissions. Choose a permission preset instead.',
    zh: '未设置 {name} 的选项“{id}”，因为它可能放宽此对话的权限。请改为选择权限预设。',
  },
  optionValueUnknown: {
    en: 'The option "{id}" of {name} has no value "{value}". Choose one of: {values}.',
    zh: '{name} 的选项“{id}”没有“{value}”这个值。请从以下值中选择：{values}。',
  },
})

/** The server's defaults, under what was chosen for a conversation. */
export function wantedOptions({ settings }: ServerContext, chosen: ChosenOptions): Map<string, OptionValue> {
  return new Map([...Object.entries(settings.options), ...chosen])
}

/** Throws `SELECTION_REFUSED` unless `option` exists, may be set and has that value. */
export function checkOption(
  { settings: { name }, dialect }: ServerContext,
  option: SessionOption | undefined,
  [id, value]: readonly [string, OptionValue],
): void {
  const refuse = (text: Text): AcpError => new AcpError('SELECTION_REFUSED', text)
  if (!option) throw refuse(TEXTS.optionNotOffered({ name, id }))
  if (!isHarmlessOption(option, dialect)) throw refuse(TEXTS.optionWithheld({ name, id }))
  const values = option.type === 'boolean' ? [true, false] : option.choices.map((choice) => choice.id)
  if (values.some((each) => each === fitOption(value, option))) return
  throw refuse(TEXTS.optionValueUnknown({ name, id, value: String(value), values: values.join(', ') }))
}

/** What each session has been given, and the ids that it could not be. What a restored one reports may be stale. */
const histories = new WeakMap<OpenSession, { given: Map<string, OptionValue>; skipped: Set<string> }>()

/**
 * Gives a session the options that it lacks, and rejects if the agent refuses one. Those that are no longer wanted go
 * back to their starting values. `setModel` runs in between, since a provider decides which models there are, and a
 * model which other options. Returns why any were newly skipped.
 */
export async function applyOptions(
  server: ServerContext,
  open: OpenSession,
  chosen: ChosenOptions,
  setModel: () => Promise<void>,
): Promise<Text[]> {
  const { session, lease } = open
  const history = histories.get(open) ?? { given: new Map(), skipped: new Set() }
  histories.set(open, history)
  const wanted = wantedOptions(server, chosen)
  const starting = await startingValuesOf(server, open)
  const find = (id: string, among = session.options): SessionOption | undefined =>
    among.find((option) => option.id === id)

  async function give(id: string, value: OptionValue): Promise<Text | undefined> {
    const { name } = server.settings
    // A restore may list nothing, and the agent still has its options.
    const isUnlisted = open.isRestored && session.options.length === 0
    const known = find(id, optionsFor(server.catalogue.offerings, session.config.model.current))
    const option = isUnlisted ? known : find(id)
    if (!option) return TEXTS.optionNotOffered({ name, id })
    if (!isHarmlessOption(option, lease.process.dialect)) return TEXTS.optionWithheld({ name, id })
    if (!starting.values.has(id)) await starting.set(id, known?.current ?? option.current)
    const fitted = fitOption(value, option) ?? value
    if (history.given.get(id) !== fitted || (!isUnlisted && option.current !== fitted)) {
      await session.setOption(id, fitted)
    }
    history.given.set(id, fitted)
    return undefined
  }

  const reasons: Text[] = []

  /** One that this model lacks waits for a model that has it. A refusal fails no turn, since no setting would end it. */
  async function takeBack(isDue: (id: string) => boolean): Promise<void> {
    for (const [id, value] of starting.values) {
      if (wanted.has(id) || !isDue(id)) continue
      const skipped = await give(id, value).catch((error: unknown) => {
        if (!AcpError.is(error) || error.code !== 'SELECTION_REFUSED') throw error
        reasons.push(error.text)
      })
      if (!skipped) await starting.set(id, undefined)
    }
  }

  const decidesModels = (id: string): boolean => id === 'provider' || find(id)?.category === 'model'
  await takeBack(decidesModels)
  for (const [id, value] of wanted) if (decidesModels(id)) await give(id, value)
  await setModel()
  await takeBack(() => true)
  for (const [id, value] of wanted) {
    const reason = await give(id, value)
    if (reason && !history.skipped.has(id)) reasons.push(reason)
    if (reason) history.skipped.add(id)
    else history.skipped.delete(id)
  }
  return reasons
}
