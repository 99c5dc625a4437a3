import { realpathSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createDsh } from '../support/index.ts'
import { extractReleased } from '../support/released.ts'

test('a home made by the first release opens, with its models, and real Claude resumes its session', async () => {
  const dsh = await createDsh({ dump: true, nativeCards: true })
  const { server, lastRequest } = await dsh.realAgent('claude')
  dsh.configure({ servers: { claude: server } })
  const plugin = realpathSync(join(dsh.home, 'profiles/web/node_modules/dsh-llm-acp'))
  const current = join(dsh.root, 'current-plugin')
  renameSync(plugin, current)
  extractReleased('apps/dsh-llm-acp', plugin)

  const web = await dsh.startWeb()
  const chat = await web.createChat({ permission: 'danger-full-access' })
  await chat.run('Remember teal. [[shell echo from-the-old-release]] [[say Noted.]]')
  const modelIds = async () => (await web.models()).groups.flatMap(({ models }) => models.map(({ id }) => id))
  const [models, { order }] = [await modelIds(), await chat.history()]
  await web.stop()
  rmSync(plugin, { recursive: true })
  renameSync(current, plugin)
  await web.start()

  expect(await modelIds()).toEqual(models)
  expect((await chat.history()).order).toEqual(order)
  expect(await chat.run('[[say Still here.]]')).toMatchObject({ text: 'Still here.', end: { kind: 'completed' } })
  const [first, second] = dsh.sent('session/prompt')
  expect(second.sessionId).toBe(first.sessionId)
  expect(JSON.stringify(second.prompt)).not.toContain('teal')
  expect(lastRequest().history).toContainEqual(
    expect.objectContaining({ kind: 'result', text: expect.stringContaining('from-the-old-release') }),
  )
})
