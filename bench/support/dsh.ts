import { execFileSync, spawn, type ChildProcessByStdio } from 'node:child_process'
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { binOf, installDsh, REPOSITORY } from '../../e2e/support/fixtures.ts'

export interface DshOptions {
  profile: 'web' | 'headless'
  plugin: boolean
  settings: object
  env?: Record<string, string>
}

export type StartDsh = (args: string[], nodeArgs?: string[]) => ChildProcessByStdio<null, Readable, null>

/** Real dsh in a home of its own, with its defaults: unlike in the tests, its invariants are off. */
export function setUpDsh(home: string, { profile, plugin, settings, env: extraEnv }: DshOptions): StartDsh {
  const dsh = realpathSync(binOf(installDsh(), 'dsh'))
  const cwd = join(home, 'workspace')
  // dsh passes no DSH_ variable on, so HOME is what marks its children.
  const env = { PATH: process.env.PATH, HOME: home, DSH_HOME: home, DSH_TELEMETRY_MODE: 'DISABLED', ...extraEnv }
  mkdirSync(cwd, { recursive: true })
  writeFileSync(join(home, 'settings.yaml'), JSON.stringify(settings))
  if (plugin) {
    const add = ['plugin', '--profile', profile, 'add', join(REPOSITORY, 'apps/dsh-llm-acp')]
    execFileSync(dsh, add, { cwd, env, stdio: 'pipe' })
  }
  return (args, nodeArgs = []) =>
    spawn(process.execPath, [...nodeArgs, dsh, '--profile', profile, ...args], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
}
