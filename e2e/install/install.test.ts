import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { script } from '@dsh-llm-acp/testkit'
import { expect, inject, test } from 'vitest'
import { createDsh, DEEPSEEK, openPage, transcriptOf } from '../support/index.ts'
import { cloneWorkingTree, commitWorkingTree } from './repository.ts'

const APP = 'apps/dsh-llm-acp'
const TURN = script(
  { say: 'Before' },
  { tool: { title: 'ls', kind: 'execute', input: { command: 'ls' } } },
  { say: 'After' },
)

const gitUrl = (dsh) => `git+${pathToFileURL(commitWorkingTree(dsh.folder('origin')))}`
const FORMS = {
  'a git URL': gitUrl,
  'a git URL with #path:': (dsh) => `${gitUrl(dsh)}#path:${APP}`,
  "a fresh clone's root": (dsh) => cloneWorkingTree(dsh.root),
  "a fresh clone's app folder": (dsh) => join(cloneWorkingTree(dsh.root), APP),
  'a tarball': () => inject('tarball'),
}

async function plugin(dsh, profile, ...args) {
  const { code, stdout, stderr } = await dsh.run('plugin', '--profile', profile, ...args)
  expect(code, stdout + stderr).toBe(0)
}

test.each(Object.keys(FORMS))('installed from %s, it runs a turn; removed, it leaves dsh working', async (form) => {
  const dsh = await createDsh({ plugin: false })
  const { server } = dsh.scriptedAgent()
  await plugin(dsh, 'headless', 'add', FORMS[form](dsh))
  dsh.configure({ servers: { scripted: server } })
  expect(await dsh.headless(TURN)).toEqual({ code: 0, stdout: 'After\n', stderr: '' })
  expect(transcriptOf(dsh.readLog()).order).toEqual(['text', 'card:bash', 'text'])
  expect(existsSync(join(dsh.root, 'clone/node_modules'))).toBe(false)

  await plugin(dsh, 'headless', 'remove', 'dsh-llm-acp')
  dsh.configure({ servers: { scripted: server } }, { 'agent-default-model': DEEPSEEK })
  expect(await dsh.headless('[[say Native]]')).toEqual({ code: 0, stdout: 'Native\n', stderr: '' })
})

test('a git URL brings the settings page; after removal, a stored conversation opens and goes on', async () => {
  const dsh = await createDsh({ plugin: false })
  await plugin(dsh, 'web', 'add', gitUrl(dsh))
  dsh.configure({ servers: { scripted: dsh.scriptedAgent().server } })
  const web = await dsh.startWeb()
  const chat = await web.createChat()
  await chat.run(TURN)
  const page = await openPage(web)
  await page.getByRole('button', { name: 'Settings', exact: true }).click()
  await page.getByRole('button', { name: 'ACP Servers' }).waitFor()
  await page.close()
  await web.stop()

  await plugin(dsh, 'web', 'remove', 'dsh-llm-acp')
  await web.start()
  expect((await web.models()).groups.map(({ id }) => id)).toEqual([DEEPSEEK.provider])
  expect((await chat.history()).order).toEqual(['text', 'card:bash', 'text'])
  await chat.selectModel(DEEPSEEK)
  expect((await chat.run('[[say Native]]')).text).toBe('Native')
  expect(dsh.processes()).toEqual([])
})
