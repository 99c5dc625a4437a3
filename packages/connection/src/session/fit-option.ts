import type { SessionOption } from '../session-types.ts'

/** A switch may be a boolean in one release of an agent and a choice of `on` and `off` in another. */
export function fitOption(value: string | boolean, { type, choices }: SessionOption): string | boolean | undefined {
  const flag = flagOf(String(value))
  if (type === 'boolean') return flag
  if (choices.some(({ id }) => id === value)) return value
  // Digits among the choices are amounts.
  const position = flag === undefined ? undefined : choices.find(({ id }) => flagOf(id) === flag && !/\d/.test(id))
  return position?.id ?? (typeof value === 'string' ? value : undefined)
}

function flagOf(word: string): boolean | undefined {
  if (/^(?:true|yes|on|1)$/i.test(word)) return true
  return /^(?:false|no|off|0)$/i.test(word) ? false : undefined
}
