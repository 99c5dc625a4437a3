import { globSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { afterAll, beforeAll, expect } from 'vitest'
import { parse } from 'yaml'
import { createDsh, openPage } from '../../support/index.ts'
import { startRegistry } from './registry-server.ts'

/** One `dsh web` and one registry for all the tests of a file. */
export function useSite() {
  const site = {
    /** Replaces the settings, and waits until dsh has the new servers. */
    async configure(servers, options = {}, others = {}) {
      site.dsh.configure({ registryUrl: site.registry.url, servers, ...options }, others)
      const listed = async () => Object.values((await site.web.call('watch', {}, '/llm-acp')).snapshot.routes)
      await expect.poll(listed).toEqual(Object.keys(servers))
    },
    open: (options) => openPage(site.web, options),
    /** A new conversation, shown in a new page. */
    async openChat(options) {
      await site.web.createChat()
      return site.open(options)
    },
    saved: () => readSettings(site.dsh),
    installed: () => globSync(join(site.dsh.home, 'llm-acp/registry/agents/**/acp-agent')),
    loginAgent: (url, ...otherMethods) => ({
      sandbox: 'off',
      command: process.execPath,
      args: [join(import.meta.dirname, 'login-agent.ts'), url, join(site.dsh.root, 'signed-in'), ...otherMethods],
    }),
  }
  beforeAll(async () => {
    site.registry = await startRegistry()
    site.dsh = await createDsh({ shared: true, env: offlineNpm(site.registry) })
    site.dsh.env.PATH = [site.dsh.folder('npm/bin'), site.dsh.env.PATH].join(delimiter)
    site.web = await site.dsh.startWeb()
  })
  afterAll(() => {
    site.registry.close()
    return site.dsh.dispose()
  })
  return site
}

/** Keeps an `npx` that a test starts on loopback. */
export const offlineNpm = (registry) => ({ npm_config_registry: registry.origin })

export const readSettings = (dsh) => parse(readFileSync(join(dsh.home, 'settings.yaml'), 'utf8'))
