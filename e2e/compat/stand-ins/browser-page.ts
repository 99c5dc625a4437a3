// Runs in Chromium: the plugin's browser half on real cordis and React, among stand-ins for dsh's browser services.
import { Context, Service } from '@deepseek-ai/cordis'
import * as React from 'react'
import { createRoot } from 'react-dom/client'

const SESSION = 'session-1'
const options = new URLSearchParams(location.search)

/** Draws each entry of the one slot that the address names. What it throws is an uncaught error of the page. */
class Slots extends Service {
  constructor(ctx) {
    super(ctx, 'slots')
  }

  inject(name, register) {
    if (name === options.get('slot')) this.ctx.effect(register)
  }

  register({ key }, component) {
    if (key && key !== options.get('key')) return () => {}
    const block = JSON.parse(options.get('block'))
    const root = createRoot(document.body.appendChild(document.createElement('div')))
    root.render(React.createElement(component, { sessionId: SESSION, input: { draft: 'Hello' }, block }))
    return () => root.unmount()
  }
}

/** Follows packages/client/connection/src/client/rpc.ts at commit 455f7a3. */
async function call(channel, method, payload, signal) {
  const rpcId = crypto.randomUUID()
  const body = JSON.stringify({ type: 'client-request', rpcId, method, payload })
  const headers = { 'content-type': 'application/json' }
  const response = await fetch(`${channel}/${method}`, { method: 'POST', headers, body, signal })
  if (!response.ok) throw new Error(`transport failure for ${channel}/${method}: HTTP ${response.status}`)
  const answer = await response.json()
  if (answer.type !== 'server-response' || answer.rpcId !== rpcId) throw new Error('invalid server-response envelope')
  return answer.result
}

class Remote extends Service {
  constructor(ctx, name) {
    super(ctx, name)
  }
}

/** Follows packages/client/ui-model-selection/src/client/service.ts of dsh 0.1.5, which reads `remote.session` at once. */
class ModelDirectories extends Service {
  static inject = ['sessions', 'remote', 'remote.session']

  constructor(ctx) {
    super(ctx, 'modelDirectories')
  }

  directoryFor(sessionId) {
    if (options.has('unknown-session')) throw new Error(`session "${sessionId}" resolved no scope`)
    const state = { current: { provider: options.get('route'), model: 'default' } }
    return { api: this.ctx.remote.session, store: { getSnapshot: () => state, subscribe: () => () => {} } }
  }
}

/** Follows packages/client/ui-primitives/src/code-highlighting.ts at commit eb0a43c, and the icons' newer names. */
const PRIMITIVES = {
  IconBrowseOutlineRegular: () => React.createElement('svg', { 'data-icon': 'browse' }),
  languageForPath: (path) => path.split('.').at(-1),
  useCodeHighlighter: (language) => (code) =>
    code.split('\n').map((text) => [{ text, style: language === 'js' ? { color: 'blue' } : {} }]),
}

window.__ModuleLoader__ = {
  async load({ factory }) {
    const ctx = new Context()
    await ctx.plugin((owner) => {
      owner.provide('sessions', {})
      owner.provide('connection', { rpc: { call } })
      owner.provide('locale', {
        register: () => () => {},
        getLocale: () => ({ active: options.get('locale') ?? 'en' }),
      })
    })
    for (const name of ['remote', 'remote.session']) await ctx.plugin(Remote, name)
    for (const service of [Slots, ModelDirectories]) await ctx.plugin(service)
    await ctx.plugin(
      factory((name) => {
        if (name === 'react') return React
        if (options.has('primitives')) return PRIMITIVES
        throw new Error(`this dsh lends no ${name}`)
      }),
    )
  },
}
