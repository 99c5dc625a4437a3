import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { afterEach, beforeAll, expect, test } from 'vitest'
import { CACHE } from '../support/fixtures.ts'
import { createDsh, openPage, screenshot, sendMessage, until } from '../support/index.ts'
import { cloneWorkingTree } from './repository.ts'

// Lends its folders and finds stray processes; the demo starts a dsh of its own.
let scratch, clone

beforeAll(async () => {
  scratch = await createDsh({ plugin: false, shared: true })
  clone = cloneWorkingTree(scratch.root)
  writeFileSync(join(scratch.workspace, 'README.md'), '# Example\n')
  return () => scratch.dispose()
})

afterEach(async () => {
  await expect.poll(() => scratch.processes()).toEqual([])
  expect(readdirSync(scratch.folder('tmp')).filter((name) => name.includes('demo'))).toEqual([])
  expect(readdirSync(scratch.workspace)).toEqual(['README.md'])
})

function demo(...args) {
  const { PATH, HOME, E2E_ROOT } = scratch.env
  const env = { PATH, HOME, E2E_ROOT, XDG_CACHE_HOME: dirname(CACHE), TMPDIR: scratch.folder('tmp') }
  const child = spawn(join(clone, 'scripts/demo'), args, { cwd: scratch.workspace, env })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  return { child, output, finished: once(child, 'close').then(([code]) => ({ code, ...output })) }
}

test("a task gets the demo agent's answer, in a fresh clone", async () => {
  expect(await demo('a task').finished).toEqual({
    code: 0,
    stdout: expect.stringMatching(/offline demo agent.*holds 1 visible entry/s),
    stderr: '',
  })
})

test("--agent takes the user's command line", async () => {
  const { command, args } = scriptedAgentCommand()
  const line = [command, ...args].map((word) => `'${word}'`).join(' ')
  const result = await demo('--agent', line, script({ say: 'My own agent' })).finished
  expect(result).toEqual({ code: 0, stdout: 'My own agent\n', stderr: '' })
})

test.each([
  [['--agent', 'no-such-acp-agent --acp', 'a task'], 1, /COMMAND_NOT_FOUND.*no-such-acp-agent/],
  [['--agnet', 'x'], 2, /--agnet.*Usage: scripts\/demo/s],
])('%j fails with the cause', async (args, code, cause) => {
  expect(await demo(...args).finished).toMatchObject({ code, stderr: expect.stringMatching(cause) })
})

test('with no task it serves the web UI, ready for a message, until Ctrl-C', async () => {
  const { child, output, finished } = demo('--no-open')
  const url = await until('the address', () => /^dsh web: (http\S+)/m.exec(output.stdout)?.[1])
  const page = await openPage({ url })
  await sendMessage(page, 'Show me around')
  await page.getByRole('button', { name: 'Allow once' }).click()
  await page.getByText(process.version, { exact: true }).waitFor()
  await page
    .getByRole('button', { name: /^Select model/ })
    .getByText('Demo agent (offline)')
    .waitFor()
  await screenshot(page, 'demo')
  await page.close()
  child.kill('SIGINT')
  expect(await finished).toMatchObject({ code: 0, stderr: '' })
})
