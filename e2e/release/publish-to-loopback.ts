// Publishes the checkout in the current folder to a Verdaccio kept in the folder given as the argument.
// It must reach no other registry: the publisher gets none of the user's configuration or tokens, each package's
// destination is checked first, and the caller runs this through scripts/offline.
import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGES, readManifest } from './checkout.ts'
import { run } from './run.ts'
import { startVerdaccio } from './start-verdaccio.ts'

const folder = process.argv[2]!
const registry = await startVerdaccio(folder)
const home = join(folder, 'home')
const env = { PATH: process.env.PATH, HOME: home, CI: 'true', TURBO_TELEMETRY_DISABLED: '1' }
const KEYS = ['registry', '@dsh-llm-acp:registry']

mkdirSync(home, { recursive: true })
const token = `${registry.url.replace('http:', '')}:_authToken=none`
writeFileSync(join(home, '.npmrc'), [...KEYS.map((key) => `${key}=${registry.url}`), token].join('\n'))
try {
  for (const { name, folder } of PACKAGES) {
    const refusal = `Nothing was published: ${name} would not go to the loopback registry.`
    for (const key of KEYS) {
      const configured = (await run(folder, ['pnpm', 'config', 'get', key], { env })).trim()
      assert.equal(readManifest(folder).publishConfig[key] ?? configured, registry.url, refusal)
    }
  }
  console.log(await run('.', ['pnpm', 'release:publish'], { env }))
} finally {
  registry.close()
}
