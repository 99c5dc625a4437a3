import type { SessionOption } from '../session-types.ts'

/** A switch may be a boolean in one release of an agent and a choice of `on` and `off` in another. */
export function fitOption(value: string | boolean, { type, choices }: SessionOption): string | boolean | undefined {
  const words = { true: ['true', 'on'], false: ['false', 'off'] }
  if (type === 'select') {
    return typeof value === 'string' ? value : choices.find(({ id }) => words[`${value}`].includes(id))?.id
  }
  return [true, false].find((flag) => words[`${flag}`].includes(String(value)))
}
