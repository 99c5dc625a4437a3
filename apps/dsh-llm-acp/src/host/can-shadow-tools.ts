import { createRequire } from 'node:module'
import type { DshContext, DshSession } from './dsh.ts'

/** The releases on which the end-to-end tests have shown that a mirror always hides the real tool of its name. */
const TESTED_VERSIONS: ReadonlySet<string> = new Set(['0.1.0-rc.8', '0.1.1-rc.2'])
const PACKAGES = ['@deepseek-ai/dsh-tools', '@deepseek-ai/dsh-agent-loop']

/**
 * Whether a card may bear the name of a real tool. No feature can show that, so this alone goes by version.
 * Later releases do not keep the profile's links to dsh's packages up to date, and those could name an older install;
 * their sessions have no `events`.
 */
export function canShadowTools(ctx: DshContext, session: DshSession): boolean {
  if (!('events' in session)) return false
  try {
    const require = createRequire(ctx.baseUrl)
    return PACKAGES.every((name) => TESTED_VERSIONS.has(require(`${name}/package.json`).version))
  } catch {
    return false
  }
}
