import { readFileSync, realpathSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { pathToFileURL } from 'node:url'
import type { Text } from '@dsh-llm-acp/base'
import { texts } from './texts.ts'

/** The running dsh, for messages. It goes by the program that was started: a profile's links may name an older one. */
export function dshVersion(): Text {
  try {
    const manifest = findPackageJSON(pathToFileURL(realpathSync(process.argv[1]!)))!
    const { name, version } = JSON.parse(readFileSync(manifest, 'utf8'))
    if (name.startsWith('@deepseek-ai/dsh')) return texts.dshVersion({ version })
  } catch {
    // Another program has embedded dsh.
  }
  return texts.dshUnknownVersion()
}
