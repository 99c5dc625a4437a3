import { existsSync } from 'node:fs'
import { isPath } from './diagnostics/classify.ts'
import type { SecretSources } from './diagnostics/find-secrets.ts'
import { Secrets } from './diagnostics/secrets.ts'
import { quoteWord } from './quote-word.ts'
import type { Launch } from './types.ts'

export const FOLDER_NAME = /(?:^|_)(?:HOME|DIR)$/

export interface Masker {
  mask(text: string): string
}

/**
 * A line that a person pastes to run one of the agent's own commands. The server's folders and files decide where the
 * agent keeps its login and sessions, so they are set. Its other variables may be secrets, and are left out.
 */
export function terminalCommand(run: Launch, serverEnv: Launch['env'], secrets: Masker): string {
  const folders = Object.entries(serverEnv ?? {}).filter(
    ([name, value]) => isPath(name, value) && (FOLDER_NAME.test(name) || existsSync(value)),
  )
  const assignments = Object.entries({ ...Object.fromEntries(folders), ...run.env }).map((pair) => pair.join('='))
  const words = [...(assignments.length > 0 ? ['env', ...assignments] : []), run.command, ...(run.args ?? [])]
  return words.map((word) => quoteWord(secrets.mask(word))).join(' ')
}

/** What a client with these settings would mask, for a command that is written while none is running. */
export function secretsOf(sources: readonly SecretSources[]): Masker {
  const secrets = new Secrets()
  for (const source of sources) secrets.add(source)
  return secrets
}
