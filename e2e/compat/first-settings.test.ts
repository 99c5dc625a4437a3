import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { createDsh, REPOSITORY } from '../support/index.ts'
import { startNewerHost } from './start-newer-host.ts'

const SAY_KEY = script({ echoEnv: 'GEMINI_API_KEY' })

const exampleIn = (file) => /^```yaml\n(.*?)^```/ms.exec(readFileSync(join(REPOSITORY, file), 'utf8'))[1]

/** The README's loader rows, with the scripted agent for the one that npx would fetch. */
function readmeRows() {
  const rows = parse(exampleIn('README.md'))
  Object.assign(rows[0].config.servers.gemini, scriptedAgentCommand())
  return rows
}

test.each(['README.zh.md', 'apps/dsh-llm-acp/README.md'])('%s gives the same first settings', (file) => {
  expect(exampleIn(file)).toBe(exampleIn('README.md'))
})

test("the README's first settings serve the first headless run", async () => {
  const dsh = await createDsh({ env: { DSH_PERMISSION_MODE: 'danger-full-access' } })
  writeFileSync(join(dsh.home, 'profiles/headless/cordis.patch.yml'), stringify(readmeRows()))
  const { code, stdout, stderr } = await dsh.headless(SAY_KEY)
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  expect(stdout).toMatch(/^GEMINI_API_KEY=\S/)
})

test('the same rows are the settings of a newer dsh', async () => {
  const host = await startNewerHost('0.2.3')
  onTestFinished(host.dispose)
  for (const { id, config } of readmeRows()) await host.ctx.loader.resolve(id).update({ config })
  expect(Object.keys(await host.routes())).toEqual([await host.defaultRoute()])
})
