import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest'
import { openPage } from '../support/index.ts'
import { copyFromCheckout } from './checkout.ts'
import { exampleEnv, runExample } from './run-example.ts'
import { run } from './run.ts'

const project = join(inject('scratch'), 'examples')

beforeAll(async () => {
  await copyFromCheckout('examples', project)
  cpSync(inject('tarballs'), join(project, 'tarballs'), { recursive: true })
  await run(project, ['npm', 'install', '--prefer-offline'])
})

function start(...args) {
  const child = spawn('node', args, { cwd: project, env: exampleEnv(), stdio: ['pipe', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  let output = ''
  child.stdout.on('data', (text) => (output += text))
  return { child, output: () => output }
}

test('the examples type-check against the packed types', () => run(project, ['npm', 'run', 'typecheck']))

test('the terminal chat runs the demo agent, and asks before its command', async () => {
  const output = await runExample(project, ['npm', 'run', 'chat'], { input: 'Hello\ny\n' })
  expect(output).toMatch(/Allow .*node --version.*\[y\/N\]/s)
  expect(output).toContain(process.version)
})

test('in the terminal chat, Ctrl-C cancels a turn, and then quits', async () => {
  const { command, args } = scriptedAgentCommand()
  const { child, output } = start('terminal-chat/chat.ts', command, ...args)
  child.stdin.write(`${script({ tool: { title: 'rm a', kind: 'execute', ask: true } })}\n`)
  await expect.poll(output).toContain('[y/N]')
  child.kill('SIGINT')
  await expect.poll(output).toMatch(/was cancelled.\n> $/)
  child.stdin.write('Again\n')
  await expect.poll(output).toMatch(/Hello from the scripted agent.\n> $/)
  child.kill('SIGINT')
  expect(await once(child, 'exit')).toEqual([0, null])
})

test('the CI runner allows only its listed command, and a second run resumes the session', async () => {
  const { command, args } = scriptedAgentCommand({ restore: ['resume'], stateDir: join(project, 'agent-state') })
  const agent = [command, ...args].map((word) => `'${word}'`).join(' ')
  const eventsOf = async (prompt) =>
    (await runExample(project, ['node', 'ci-runner/run.ts', agent, prompt])).trim().split('\n').map(JSON.parse)
  const call = (line) => ({
    tool: { title: 'npm test', kind: 'execute', input: { command: line }, ask: true, output: 'ok' },
  })

  const first = await eventsOf(script(call('npm test'), call('npm test && npm publish')))
  expect(first.flatMap(({ result }) => result?.isError ?? [])).toEqual([false, true])
  expect((await eventsOf('Go on'))[0]).toEqual({ ...first[0], type: 'session', resumed: true })
  expect(readFileSync(join(project, 'ci-runner/run.ts'), 'utf8').trim().split('\n').length).toBeLessThanOrEqual(15)
})

test('the AI SDK model passes its tests, and runs the demo agent', async () => {
  await runExample(project, ['node', '--test', 'ai-sdk/acp-model.test.ts'])
  expect(await runExample(project, ['npm', 'run', 'ai-sdk'])).toContain('[bash] {"command":"node --version"')
})

test('the web page saves an agent and starts it', async () => {
  const { output } = start('web-page/serve.ts')
  await expect.poll(output).toMatch(/^http.*\n/)
  const page = await openPage({ url: output().trim() })
  const { command, args } = scriptedAgentCommand()

  await page.getByRole('button', { name: 'Add a custom agent' }).click()
  await page.getByRole('textbox', { name: 'Command' }).fill([command, ...args].map((word) => `'${word}'`).join(' '))
  await page.keyboard.press('Enter')
  await page.getByText('Ready', { exact: true }).waitFor()
  expect(readFileSync(join(project, 'web-page/data/settings.yaml'), 'utf8')).toContain('scripted-agent:')
})
