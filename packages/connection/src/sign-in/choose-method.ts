import { joinTexts, toText, type Text } from '@dsh-llm-acp/base'
import type { SignInMethod, SignInPolicy } from '../types.ts'
import { texts } from './texts.ts'

export type MethodChoice = { method: SignInMethod } | { code: 'AUTH_REQUIRED' | 'AUTH_METHOD_REQUIRED'; advice: Text }

/** The method to use unasked, or else what a person has to do. Among several it never guesses. */
export function chooseMethod(methods: readonly SignInMethod[], policy: SignInPolicy): MethodChoice {
  const method = methods.length === 1 ? methods[0] : methods.find(({ id }) => id === policy.method)
  if (method?.command) return { code: 'AUTH_REQUIRED', advice: adviseOn([method]) }
  if (method && lacksConsent(method.id, policy)) {
    return { code: 'AUTH_REQUIRED', advice: texts.needsConsent({ method: method.id }) }
  }
  if (method) return { method }
  if (methods.every(({ command }) => command)) return { code: 'AUTH_REQUIRED', advice: adviseOn(methods) }
  const mismatch = policy.method && texts.chosenMethodMissing({ method: policy.method })
  return { code: 'AUTH_METHOD_REQUIRED', advice: joinTexts(mismatch, texts.chooseMethod({ methods: list(methods) })) }
}

export function lacksConsent(methodId: string, policy: SignInPolicy): boolean {
  return policy.method !== methodId && (policy.needsConsent?.includes(methodId) ?? false)
}

/** ACP does not say which methods wait for a person. Only one that is named after a key is taken not to. */
export function usesKey({ id, name }: SignInMethod): boolean {
  return !/oauth|browser|device/i.test(`${id} ${name}`) && /key|token|gateway|\benv/i.test(`${id} ${name}`)
}

/** How a person can sign in with these methods. */
export function adviseOn(methods: readonly SignInMethod[]): Text {
  if (methods.length === 0) return texts.useOwnProgram()
  if (methods.every(({ command }) => command)) {
    return lines(...methods.flatMap(({ description, command = '' }) => [description, texts.runInTerminal({ command })]))
  }
  const advise = methods.some(usesKey) ? texts.checkKey : texts.signInWith
  return lines(methods.length === 1 ? methods[0]?.description : undefined, advise({ methods: list(methods) }))
}

/** Puts each given part on a line of its own, so that a command can be copied whole. */
export function lines(...parts: (string | Text | undefined)[]): Text {
  const [head = toText(''), ...rest] = parts.flatMap((part) => (part ? [toText(part)] : []))
  return rest.reduce((first, second) => texts.twoLines({ first, second }), head)
}

function list(methods: readonly SignInMethod[]): string {
  return methods.map(({ id, name, command }) => `${id} (${command ?? name})`).join(', ')
}
