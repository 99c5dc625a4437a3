import type { InitializeResponse } from '@agentclientprotocol/sdk'
import type { Dialect } from './dialect.ts'
import { asArray, asObject, asString } from './json.ts'

/**
 * With no login, OpenCode and its forks give no error. They pick a free model that their vendor hosts. The vendor is
 * named by the sign-in method, `<vendor>-login`, and by the start of its models' ids, `<vendor>/`.
 */
export function freeFallbackOf({ authMethods }: InitializeResponse): Dialect['isFreeFallback'] {
  const vendors = asArray(authMethods).flatMap(
    (method) => /^(.+)-login$/.exec(asString(asObject(method).id) ?? '')?.[1] ?? [],
  )
  const isFree = (id: string): boolean => /\bfree\b/i.test(id)
  return (current, models) => {
    const vendor = vendors.find((name) => current.startsWith(`${name}/`))
    if (vendor === undefined) return false
    // Not every free model says so in its name, but a login adds many more that are not free.
    const hosted = models.filter((id) => id.startsWith(`${vendor}/`))
    return isFree(current) || hosted.filter(isFree).length * 2 > hosted.length
  }
}
