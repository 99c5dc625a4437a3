import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'
import { binOf, installDsh, REPOSITORY } from './fixtures.ts'

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder that dsh is installed in. */
    dshFixture: string
    /** The packed plugin. */
    tarball: string
    /** dsh's `web` and `headless` profiles with the plugin installed, to be copied into each test's home. */
    profiles: string
  }
}

export default function setup(project: TestProject): () => void {
  const dshFixture = installDsh()
  const folder = mkdtempSync(join(tmpdir(), 'dsh-llm-acp-setup-'))
  const tarball = join(folder, 'dsh-llm-acp.tgz')
  const app = join(REPOSITORY, 'apps/dsh-llm-acp')
  run(app, 'pnpm', 'build')
  run(app, 'pnpm', 'pack', '--out', tarball)
  for (const profile of ['web', 'headless']) {
    run(folder, binOf(dshFixture, 'dsh'), 'plugin', '--profile', profile, 'add', tarball)
  }
  project.provide('dshFixture', dshFixture)
  project.provide('tarball', tarball)
  project.provide('profiles', join(folder, 'profiles'))
  return () => rmSync(folder, { recursive: true })
}

function run(cwd: string, command: string, ...args: string[]): void {
  execFileSync(command, args, { cwd, env: { ...process.env, DSH_HOME: cwd }, encoding: 'utf8', stdio: 'pipe' })
}
