import { mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestProject } from 'vitest/node'
import { installDsh, REPOSITORY } from '../support/fixtures.ts'
import { run } from './run.ts'

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder outside the checkout, removed after the run. */
    scratch: string
    /** The folder of the packed packages. */
    tarballs: string
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  await run(REPOSITORY, ['pnpm', 'pack-all'])
  project.provide('tarballs', join(REPOSITORY, 'examples/tarballs'))
  project.provide('dshFixture', installDsh())
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-llm-acp-release-')))
  project.provide('scratch', scratch)
  return () => rm(scratch, { recursive: true })
}
