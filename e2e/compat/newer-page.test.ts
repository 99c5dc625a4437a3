import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { build } from 'esbuild'
import { beforeAll, expect, inject, test } from 'vitest'
import { openPage } from '../support/index.ts'
import { startNewerHost, watchTerminal } from './start-newer-host.ts'

let host, origin

beforeAll(async () => {
  host = await startNewerHost('0.2.3')
  const authMethods = [{ id: 'team', name: 'Team account' }]
  const locked = { name: 'Locked', ...scriptedAgentCommand({ authMethods, authRequiredAt: 'session/new' }) }
  origin = host.ctx.webServer.getOrigin()
  await host.configure({ registryUrl: `${origin}/no-registry`, servers: { locked } })

  const entryPoints = [join(import.meta.dirname, 'stand-ins/browser-page.ts')]
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false })
  const files = {
    '/dsh.js': outputFiles[0].text,
    '/client.js': readFileSync(join(inject('profiles'), 'web/node_modules/dsh-llm-acp/lib/client.js')),
    '/page':
      '<!doctype html><meta charset="utf-8"><body><script src="/dsh.js"></script><script src="/client.js"></script>',
  }
  for (const [path, content] of Object.entries(files)) {
    host.ctx.webServer.register({ path, handler: (_request, response) => response.end(content) })
  }
  return () => host.dispose()
})

const openSlot = (slot, more) => openPage({ url: `${origin}/page/?${new URLSearchParams({ slot, ...more })}` })

test('the settings page connects, although no plugin can have a channel of its own', async () => {
  const page = await openSlot('settings.section')
  const outcome = page.getByText(/^Locked$|did not answer/).first()
  expect(await outcome.innerText()).toBe('Locked')
})

test('the dock offers the sign-in, although the model picker needs a service that the plugin cannot inject', async () => {
  const page = await openSlot('conversation.input.dock', { route: 'acp-locked' })
  const outcome = async () => {
    const [crash] = await page.pageErrors()
    return crash?.message ?? (await page.getByRole('button').or(page.getByRole('alert')).allInnerTexts()).join()
  }
  await expect.poll(outcome).not.toBe('')
  expect(await outcome()).toContain('Sign in')
})

test('a part of the page that crashes says so there and in the terminal', async () => {
  const printed = watchTerminal()
  const page = await openSlot('conversation.input.dock', { 'unknown-session': '' })
  expect(await page.getByRole('alert').innerText()).toMatch(/could not be shown.*resolved no scope/)
  await expect.poll(printed).toEqual([expect.stringMatching(/The sign-in prompt .* could not start in .*no scope/)])
})

test.each([
  ['borrows the icons and the highlighter of a newer dsh', { primitives: '' }, 'Read', 1],
  ['is drawn where dsh lends no primitives, and in Chinese', { locale: 'zh' }, '读取', 0],
])('a card %s', async (_name, more, title, borrowed) => {
  const call = { argsRaw: '{"file_path":"a.js"}' }
  const block = JSON.stringify({
    kind: 'tool-result',
    call,
    content: [{ type: 'text', text: '1\tlet a' }],
    isError: false,
  })
  const page = await openSlot('tool.call.toolview', { key: 'acp_read', block, ...more })
  await page.getByRole('button', { name: title }).click()
  await page.getByText('let a').waitFor()
  expect(await page.locator('[data-icon=browse]').count()).toBe(borrowed)
  expect(await page.locator('[style*=blue]').count()).toBe(borrowed)
})

test.each([
  ['text/plain', '{"rpcId":"1","payload":{"method":"watch"}}', 415],
  ['application/json', 'watch', 400],
  ['application/json', '{"rpcId":"1","payload":{"method":"host.image","params":{"name":7}}}', 500],
])('the route refuses %s %s', async (type, body, status) => {
  const response = await fetch(`${origin}/api/llm-acp`, { method: 'POST', headers: { 'content-type': type }, body })
  expect(response.status).toBe(status)
})
