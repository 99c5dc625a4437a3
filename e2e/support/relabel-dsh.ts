import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const TOOLS = 'node_modules/@deepseek-ai/dsh-tools'

/**
 * Gives dsh's tool package, in one scratch profile, a version that the plugin has not been tested on. Cards then get
 * the `acp_*` names and the plugin's own views, as they do for most users.
 */
export function relabelDsh(profile: string, fixture: string): void {
  const installed = join(fixture, TOOLS)
  const manifest = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'))
  const folder = join(profile, TOOLS)
  mkdirSync(folder, { recursive: true })
  symlinkSync(join(installed, 'lib'), join(folder, 'lib'))
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, version: '99.0.0' }))
}
