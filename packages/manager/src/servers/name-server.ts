import { routeOf } from '@dsh-llm-acp/provider'
import { hideSecrets } from '../secrets/hide-secrets.ts'
import { MASK } from '../secrets/mask-spans.ts'

const LAUNCHERS = /^(?:npx|uvx|bunx|pnpm|dlx|node|bun|deno|run|python3?|env|sh|bash)$/

/** The program, script or package that a command runs: `my-agent` for `npx -y @scope/my-agent@2 --acp`. */
export function nameOfCommand(words: readonly string[]): string {
  const names = hideSecrets(words)
    .filter((word) => !word.includes(MASK) && !word.startsWith('-') && !/^\w+=(?!=)/.test(word))
    .map((word) => (word.split(/[/\\]/).at(-1) ?? '').replace(/(?:@|==).*|\.(?:[cm]?[jt]s|py|sh|exe|cmd|bat)$/i, ''))
  return names.find((name) => name && !LAUNCHERS.test(name)) ?? names[0] ?? ''
}

/** An id made from the name, whose route no other server has. */
export function freeServerId(name: string, takenIds: readonly string[]): string {
  const taken = new Set(takenIds.map(routeOf))
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['agent']
  const stem = Array.from(words.join('-')).slice(0, 30).join('')
  let id = stem
  for (let count = 2; taken.has(routeOf(id)); count++) id = `${stem}-${count}`
  return id
}
