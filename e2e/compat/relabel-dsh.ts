import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'
import type { Dsh } from '../support/index.ts'

const TOOLS = 'node_modules/@deepseek-ai/dsh-tools'

/** Gives dsh's tool package, in this scratch home only, a version that the plugin has not been tested on. */
export function relabelDsh(dsh: Dsh): void {
  const installed = join(inject('dshFixture'), TOOLS)
  const manifest = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'))
  for (const profile of ['web', 'headless']) {
    const folder = join(dsh.home, 'profiles', profile, TOOLS)
    mkdirSync(folder, { recursive: true })
    symlinkSync(join(installed, 'lib'), join(folder, 'lib'))
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, version: '99.0.0' }))
  }
}
