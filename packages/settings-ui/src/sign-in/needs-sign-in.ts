import type { ServerStatus } from '../views.ts'

/** Whether a person has to choose a method or open a login page. */
export function needsSignIn({ state, signIn }: ServerStatus): boolean {
  return state === 'needs-sign-in' || signIn?.url !== undefined
}
