import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh, until } from '../support/index.ts'
import { withoutBubblewrap } from './scratch.ts'

test('with `approvals: sandboxed`, headless Claude edits a project and runs its tests, and cannot write outside', async () => {
  const dsh = await createDsh()
  const { server, mock } = await dsh.realAgent('claude')
  dsh.configure({ servers: { mine: { ...server, approvals: 'sandboxed' } } })
  const [file, outside] = [join(dsh.workspace, 'greeting.txt'), join(dsh.outside, 'a')]
  writeFileSync(file, 'hello\n')
  const check =
    "fs.writeFileSync('report', fs.readFileSync('greeting.txt')), assert.match(`${fs.readFileSync('report')}`, /goodbye/)"
  const imports = "import assert from 'node:assert'; import fs from 'node:fs'"
  writeFileSync(join(dsh.workspace, 'a.test.mjs'), `${imports}; ${check}`)

  const task = `[[read ${file}]] [[edit ${file}]] [[shell node --test]] [[shell touch ${outside}]] [[write ${outside}]]`
  expect(await dsh.headless(task, { DSH_PERMISSION_MODE: 'workspace-write' })).toMatchObject({
    code: 0,
    stdout: 'Done.\n',
  })
  const results = mock.requests
    .findLast(({ tools }) => tools.length > 0)
    .history.filter(({ kind }) => kind === 'result')
  expect(results.slice(2, 4)).toMatchObject([
    { text: expect.stringMatching(/pass 1/) },
    { text: expect.stringMatching(/Read-only/) },
  ])
  expect(results).toHaveLength(5)
  expect(readFileSync(join(dsh.workspace, 'report'), 'utf8')).toBe('goodbye\n')
  expect(readdirSync(dsh.outside)).toEqual([])
})

test("a sandboxed agent gets one write outside through dsh's own tool, and its detached child ends with dsh", async () => {
  const dsh = await createDsh()
  const scripted = { ...dsh.scriptedAgent({ mcpHttp: true }).server, sandbox: 'auto', harnessTools: ['write'] }
  dsh.configure({ servers: { scripted, pi: (await dsh.realAgent('pi')).server } })
  const web = await dsh.startWeb()
  const chat = await web.createChat({ permission: 'workspace-write' })
  const file = join(dsh.outside, 'a')
  const wider = { sandbox_permissions: 'danger-full-access', justification: 'To write outside' }
  const write = script({ mcp: { tool: 'write', arguments: { file_path: file, content: 'once', ...wider } } })

  expect((await chat.run(write, { approve: true })).approvals).toMatchObject([{ toolName: 'write' }])
  expect((await chat.run(script({ say: 'Again.' }, { append: file }))).end.error.message).toContain('EROFS')
  expect(readFileSync(file, 'utf8')).toBe('once')

  const other = await web.createChat({ server: 'pi', permission: 'read-only' })
  await other.run('[[shell setsid sleep 600 >/dev/null 2>&1 &]]')
  await until('the child', () => dsh.processes().some(({ command }) => command === 'sleep 600'))
  await web.stop('SIGKILL')
  await until('all that dsh started to end', () => dsh.processes().length === 0)
})

test("without bubblewrap, dsh's Landlock launcher holds pi, also away from dsh's home", async () => {
  const dsh = await createDsh({ env: { PATH: withoutBubblewrap() + delimiter + process.env.PATH } })
  const { server, lastRequest } = await dsh.realAgent('pi')
  dsh.configure({ servers: { mine: server } })
  const files = [dsh.workspace, dsh.home, dsh.outside].map((folder) => join(folder, 'a'))
  const task = files.map((file) => `[[write ${file}]]`).join(' ')
  expect(await dsh.headless(task, { DSH_PERMISSION_MODE: 'workspace-write' })).toMatchObject({ code: 0 })
  expect(files.map(existsSync)).toEqual([true, false, false])
  expect(lastRequest().history.at(-1).text).toContain('EACCES')
})
