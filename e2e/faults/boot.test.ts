import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh } from '../support/index.ts'

const BOOT_BUDGET_BYTES = 100_000

test('with unchanged settings, a boot loads little, and the rest comes with the first message or edit', async () => {
  const dsh = await createDsh()
  const [hook, list] = [join(dsh.root, 'hook.mjs'), join(dsh.root, 'loaded.txt')]
  writeFileSync(
    hook,
    `import { appendFileSync } from 'node:fs'
    import { registerHooks } from 'node:module'
    registerHooks({
      load(url, context, next) {
        if (url.includes('/dsh-llm-acp/lib/')) appendFileSync(${JSON.stringify(list)}, url + '\\n')
        return next(url, context)
      },
    })`,
  )
  dsh.env.NODE_OPTIONS = `--import ${hook}`
  const agent = { name: 'My Agent', ...dsh.scriptedAgent().server }
  dsh.configure({ servers: { agent } })
  for (const say of ['Checked', 'Recalled']) expect((await dsh.headless(script({ say }))).stdout.trim()).toBe(say)
  const web = await dsh.startWeb()

  async function bytesAtNextBoot(): Promise<number> {
    await web.stop()
    writeFileSync(list, '')
    await web.start()
    const { providers } = await web.call('llm.providers')
    expect(providers).toContainEqual(expect.objectContaining({ provider: 'acp-agent', displayName: 'My Agent' }))
    const urls = readFileSync(list, 'utf8').trim().split('\n')
    return urls.reduce((sum, url) => sum + statSync(new URL(url)).size, 0)
  }

  expect(await bytesAtNextBoot()).toBeLessThan(BOOT_BUDGET_BYTES)
  expect((await (await web.createChat()).run(script({ say: 'Awake' }))).text).toBe('Awake')

  // A typo that wakes the plugin leaves the last good settings in force.
  expect(await bytesAtNextBoot()).toBeLessThan(BOOT_BUDGET_BYTES)
  const sound = readFileSync(join(dsh.home, 'settings.yaml'), 'utf8')
  dsh.writeSettings(`${sound}\nbroken: [\n`)
  await expect.poll(() => dsh.output).toMatch(/llm-acp: .*settings\.yaml/)
  expect((await (await web.createChat()).run(script({ say: 'Kept' }))).text).toBe('Kept')
  dsh.writeSettings(sound)

  expect(await bytesAtNextBoot()).toBeLessThan(BOOT_BUDGET_BYTES)
  dsh.configure({ servers: { agent, misspelt: { command: 'agent', evn: {} } } })
  await web.untilRoute('misspelt')

  // A fault is reported at every boot.
  expect(await bytesAtNextBoot()).toBeGreaterThan(BOOT_BUDGET_BYTES)
  await expect.poll(() => dsh.output.match(/llm-acp: .*evn/g)?.length).toBe(2)
})
