import { PLUGIN_KEYS, SERVER_KEYS } from './keys.ts'
import { isMap } from './values.ts'

const MAX_KEY_LENGTH = 64

/** Says where a key belongs, or which of `known` was probably meant. */
export function explainUnknownKey(key: string, value: unknown, known: readonly string[]): string {
  // A missing space, as in `API_KEY:secret`, makes the value part of the key.
  const shown = /^[^\s:=]*/.exec(key.slice(0, MAX_KEY_LENGTH))?.[0] ?? ''
  return `has an unknown key "${shown}". ${adviceFor(key, shown, value, known)}`
}

function adviceFor(key: string, shown: string, value: unknown, known: readonly string[]): string {
  if (/[:=]/.test(key.charAt(shown.length))) return 'Put a colon and a space after the key'
  if (SERVER_KEYS.includes(key)) return 'It belongs directly under a server\'s id, in "servers"'
  if (PLUGIN_KEYS.includes(key)) return 'It applies to all servers: move it next to "servers"'
  const meant = closest(shown, known)
  if (meant) return `Did you mean "${meant}"?`
  if (/^[A-Z][A-Z\d_]+$/.test(key)) return 'If it is a variable, indent it under "env"'
  if (isMap(value) && 'command' in value) return 'If it is a server, put it directly under "servers"'
  return `The keys here are ${known.join(', ')}`
}

function closest(key: string, known: readonly string[]): string | undefined {
  const typed = key.toLowerCase().replaceAll(/[_-]/g, '')
  const ranked = known
    .map((candidate) => ({ candidate, edits: editDistance(typed, candidate.toLowerCase()) }))
    .toSorted((a, b) => a.edits - b.edits)
  const best = ranked[0]
  if (best && best.edits <= 2 && best.edits < typed.length - 1) return best.candidate
  // `arguments`, `environment`, `mcp`
  return known.find((candidate) => candidate.startsWith(typed.slice(0, 3).padEnd(3)))
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index)
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + Number(from[i] !== to[j])
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1))
    }
    row = next
  }
  return row[to.length] ?? 0
}
