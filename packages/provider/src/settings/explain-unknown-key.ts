import type { Text } from '@dsh-llm-acp/base'
import { distance } from 'fastest-levenshtein'
import { PLUGIN_KEYS, SERVER_KEYS } from './keys.ts'
import { FAULTS } from './texts.ts'
import { isMap } from './values.ts'

const MAX_KEY_LENGTH = 64

/** Says where a key belongs, or which of `known` was probably meant. */
export function explainUnknownKey(key: string, value: unknown, known: readonly string[]): Text {
  // A missing space, as in `API_KEY:secret`, makes the value part of the key.
  const shown = /^[^\s:=]*/.exec(key.slice(0, MAX_KEY_LENGTH))?.[0] ?? ''
  return FAULTS.unknownKey({ key: shown, advice: adviceFor(key, shown, value, known) })
}

function adviceFor(key: string, shown: string, value: unknown, known: readonly string[]): Text {
  if (/[:=]/.test(key.charAt(shown.length))) return FAULTS.addColon()
  if (SERVER_KEYS.includes(key)) return FAULTS.isServerKey()
  if (PLUGIN_KEYS.includes(key)) return FAULTS.isPluginKey()
  const meant = closest(shown, known)
  if (meant) return FAULTS.didYouMean({ key: meant })
  if (/^[A-Z][A-Z\d_]+$/.test(key)) return FAULTS.maybeVariable()
  if (isMap(value) && 'command' in value) return FAULTS.maybeServer()
  return FAULTS.knownKeys({ keys: known.join(', ') })
}

function closest(key: string, known: readonly string[]): string | undefined {
  const typed = key.toLowerCase().replaceAll(/[_-]/g, '')
  const ranked = known
    .map((candidate) => ({ candidate, edits: distance(typed, candidate.toLowerCase()) }))
    .toSorted((a, b) => a.edits - b.edits)
  const best = ranked[0]
  if (best && best.edits <= 2 && best.edits < typed.length - 1) return best.candidate
  // `arguments`, `environment`, `mcp`
  return known.find((candidate) => candidate.startsWith(typed.slice(0, 3).padEnd(3)))
}
