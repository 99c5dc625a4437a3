import { AcpError } from '@dsh-llm-acp/base'
import type { Permissions, Preset } from '@dsh-llm-acp/dialects'
import { forPolicy, STRICTEST_FIRST, type Policy } from '../conversation.ts'
import { texts } from './texts.ts'

export interface ModeSources {
  permissions: Permissions | undefined
  modeMap: Readonly<Record<string, string>>
}

/** The modes that keep to a policy, best first: its own, then those of each stricter preset. Planning is `read-only`. */
export function modesFor(given: Policy, { permissions, modeMap }: ModeSources): string[] {
  const policy: Policy = given.planning ? { preset: 'read-only', planning: true } : given
  const named = (mapped: string | undefined, preset: Preset): readonly string[] =>
    mapped === undefined ? (permissions?.modes[preset] ?? []) : [mapped]
  const planMode = modeMap['plan'] ?? permissions?.planMode
  const own = named(forPolicy(modeMap, policy), policy.preset)
  const planning = policy.planning && planMode !== undefined ? [planMode] : []
  if (own.length === 0) return planning
  const stricter = STRICTEST_FIRST.slice(0, STRICTEST_FIRST.indexOf(policy.preset)).toReversed()
  return [...new Set([...planning, ...own, ...stricter.flatMap((preset) => named(modeMap[preset], preset))])]
}

/** Whether `next` has a stricter setting that an agent cannot be put in while it works. */
export function beyondReach(next: Policy, previous: Policy, { permissions, modeMap }: ModeSources): boolean {
  const canSwitch = !permissions?.fixedDuringPrompt
  const isTighter = STRICTEST_FIRST.indexOf(next.preset) < STRICTEST_FIRST.indexOf(previous.preset)
  if (isTighter && !(canSwitch && (permissions ?? forPolicy(modeMap, next)))) return true
  return next.planning === true && !previous.planning && !(canSwitch && (modeMap['plan'] ?? permissions?.planMode))
}

export function tightened(name: string, { preset, planning }: Policy): AcpError {
  return new AcpError(
    'PRESET_TIGHTENED',
    texts.presetTightened({ name, setting: planning ? texts.planMode() : preset }),
  )
}

/** Whether `modeMap` keeps an agent in the modes in which it is tested to hold a restricted policy. */
export function keepsTestedModes(policy: Policy, sources: ModeSources): boolean {
  const tested = { ...sources, modeMap: {} }
  const strict = [...modesFor(policy, tested), ...modesFor({ ...policy, planning: true }, tested)]
  return modesFor(policy, sources).every((mode) => strict.includes(mode))
}
