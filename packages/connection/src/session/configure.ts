import type { AcpError, Text } from '@dsh-llm-acp/base'
import { SELECTOR_NAMES, SELECTORS, type StatedConfig } from '../protocol/read-config.ts'
import { Refusal } from '../protocol/refusal.ts'
import type { Choice, SessionConfig, SessionOption } from '../session-types.ts'
import { fitOption } from './fit-option.ts'
import type { Link } from './link.ts'
import type { SessionState } from './session-state.ts'
import { texts } from './texts.ts'

/** What changing a setting needs of its session. */
export interface Configurable {
  id: string
  link: Link
  state: SessionState
  /** Makes the request. If it shows that the session is of no more use, the session closes. */
  send(request: () => Promise<StatedConfig>): Promise<StatedConfig>
  /** Tells the session's listener if `apply` changes anything. */
  change(apply: () => void): void
}

export async function select(session: Configurable, selector: keyof SessionConfig, value: string): Promise<void> {
  const { state } = session
  const refused = (reason: string | Text): AcpError =>
    refusal(session, { setting: texts[selector](), value, reason }, state.config[selector].choices)
  const request = requestFor(session, selector, value)
  if (!request) throw refused(texts.noSuchChoice())

  const before = state.config[selector].current
  const stated = await send(session, request, refused)
  session.change(() => {
    state.takeConfig(stated)
    // If neither the response nor an update states the value, the success means that it was taken.
    const isUnchanged = [before, undefined].includes(state.config[selector].current)
    if (stated.selectors[selector]?.current === undefined && isUnchanged) state.setCurrent(selector, value)
  })
  const { current = '' } = state.config[selector]
  if (current !== value) throw refused(texts.reportsOther({ value: current }))
}

export async function setOption(session: Configurable, id: string, given: string | boolean): Promise<void> {
  const { state, link } = session
  const find = (): SessionOption | undefined => state.options.find((option) => option.id === id)
  const option = find()
  const choices = option?.type === 'boolean' ? [{ id: 'true' }, { id: 'false' }] : (option?.choices ?? [])
  const refused = (reason: string | Text): AcpError =>
    refusal(session, { setting: texts.option({ id }), value: String(given), reason }, choices)
  // After a restore that listed nothing, any option may exist. The selectors are set only through `select`.
  const mayExist = state.assumed.size > 0 && !SELECTOR_NAMES.some((name) => SELECTORS[name].ids.includes(id))
  const value = option ? fitOption(given, option) : given
  if (value === undefined || !(option || mayExist)) throw refused(texts.noSuchChoice())

  const stated = await send(session, () => link.agent.setOption(session.id, id, value), refused)
  session.change(() => {
    state.takeConfig(stated)
    if (stated.listed || find()?.current !== option?.current) return
    state.options = state.options.map((each) => (each.id === id ? { ...each, current: value } : each))
  })
  const current = find()?.current ?? value
  if (current !== value) throw refused(texts.reportsOther({ value: String(current) }))
}

/** A refusal is reworded, so that it names the setting and its choices. */
function send(
  session: Configurable,
  request: () => Promise<StatedConfig>,
  refused: (reason: string | Text) => AcpError,
): Promise<StatedConfig> {
  return session.send(request).catch((error: unknown) => {
    throw error instanceof Refusal ? refused(error.reason) : error
  })
}

function requestFor(
  { id, link: { agent }, state }: Configurable,
  selector: keyof SessionConfig,
  value: string,
): (() => Promise<StatedConfig>) | undefined {
  const optionId = state.optionIds[selector]
  if (optionId) return () => agent.setOption(id, optionId, value)
  const legacy = selector === 'effort' ? undefined : () => agent.setLegacy(selector, id, value)
  if (!state.assumed.has(selector)) return legacy
  // The option's id is unknown, so the usual one is tried first.
  return () =>
    agent.setOption(id, selector, value).catch((error: unknown) => {
      if (legacy && error instanceof Refusal) return legacy()
      throw error
    })
}

function refusal(
  { link: { context } }: Configurable,
  facts: { setting: Text; value: string; reason: string | Text },
  choices: readonly Pick<Choice, 'id'>[],
): AcpError {
  const values = choices.map(({ id }) => id).join(', ')
  const advice = values ? texts.chooseOneOf({ values }) : texts.leaveAtDefault()
  return context.error('SELECTION_REFUSED', texts.selectionRefused({ name: context.name, ...facts, advice }))
}
