import { readCommand } from '@dsh-llm-acp/base'
import { routeOf } from '@dsh-llm-acp/provider'
import { hideSecrets, MASK } from '../secrets/hide-secrets.ts'

/** The program, script or package that a command runs: `my-agent` for `npx -y @scope/my-agent@2 --acp`. */
export function nameOfCommand(words: readonly string[]): string {
  const [command = '', ...args] = hideSecrets(words).filter((word) => !word.includes(MASK))
  return readCommand({ command, args }).program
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
