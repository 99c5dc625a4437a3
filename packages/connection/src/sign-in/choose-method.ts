import type { SignInMethod, SignInPolicy } from '../types.ts'

export type MethodChoice = { method: SignInMethod } | { code: 'AUTH_REQUIRED' | 'AUTH_METHOD_REQUIRED'; advice: string }

/** The method to use unasked, or else what a person has to do. Among several it never guesses. */
export function chooseMethod(methods: readonly SignInMethod[], policy: SignInPolicy): MethodChoice {
  const method = methods.length === 1 ? methods[0] : methods.find(({ id }) => id === policy.method)
  if (method?.command) return { code: 'AUTH_REQUIRED', advice: adviseOn([method]) }
  if (method && lacksConsent(method.id, policy)) {
    return {
      code: 'AUTH_REQUIRED',
      advice: `Signing in with "${method.id}" replaces its stored login. To allow that, set "authMethod" to "${method.id}".`,
    }
  }
  if (method) return { method }
  if (methods.every(({ command }) => command)) return { code: 'AUTH_REQUIRED', advice: adviseOn(methods) }
  const mismatch = policy.method ? `It does not offer "${policy.method}". ` : ''
  return { code: 'AUTH_METHOD_REQUIRED', advice: `${mismatch}Set "authMethod" to one of: ${list(methods)}.` }
}

export function lacksConsent(methodId: string, policy: SignInPolicy): boolean {
  return policy.method !== methodId && (policy.needsConsent?.includes(methodId) ?? false)
}

/** How a person can sign in with these methods. */
export function adviseOn(methods: readonly SignInMethod[]): string {
  if (methods.length === 0) return 'Sign in with its own program, or put its API key in "env".'
  if (methods.every(({ command }) => command)) {
    return `To sign in, run this in a terminal: ${methods.map(({ command }) => command).join('\nor: ')}\n`
  }
  return `Check its API key in "env", or sign in with: ${list(methods)}.`
}

function list(methods: readonly SignInMethod[]): string {
  return methods.map(({ id, name, command }) => `${id} (${command ? `run: ${command}` : name})`).join(', ')
}
