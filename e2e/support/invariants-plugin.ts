// A dsh plugin that turns on dsh's own invariants. They throw where nobody may be listening, so each violation is
// also written to a file that the test checks.
import { appendFileSync } from 'node:fs'
import { createRequire } from 'node:module'

type Fail = (message: string) => never
type Installer = ((ctx: unknown, fail: Fail) => unknown) & { inject?: unknown }

interface Context {
  invariants: { register(name: string, installer: Installer): unknown }
}

const PACKAGES = [
  'agent',
  'agent-loop',
  'commands',
  'compaction',
  'llm',
  'llm-retry',
  'permission-presets',
  'plan-mode',
  'sandbox-policy',
  'scope',
  'session',
  'session-title',
  'settings',
  'system-prompt',
  'tool-todo',
  'tools',
  'user-approval',
]

export const name = 'e2e-invariants'
export const inject = ['invariants']

export async function apply(ctx: Context, { fixture, report }: { fixture: string; report: string }): Promise<void> {
  const register: Context['invariants']['register'] = (owner, installer) => {
    const reporting: Installer = (child, fail) =>
      installer(child, (message) => {
        appendFileSync(report, `${owner}: ${message}\n`)
        return fail(message)
      })
    return ctx.invariants.register(owner, Object.assign(reporting, { inject: installer.inject }))
  }
  const { resolve } = createRequire(`${fixture}/`)
  for (const each of PACKAGES) {
    const companion = await import(resolve(`@deepseek-ai/dsh-${each}/invariant`))
    await companion.apply({ invariants: { register } })
  }
}
