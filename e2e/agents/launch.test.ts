import { readdirSync, writeFileSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { REAL_AGENTS } from '../support/index.ts'
import { useStage, writesTo } from './stage.ts'
import { TRAITS, versionOf } from './traits.ts'

// The other suites launch each agent by its absolute path.
describe.each(REAL_AGENTS)('%s', (name) => {
  const stage = useStage(name, ({ command, args, env }, dsh) => {
    const wrapper = join(dsh.folder('bin'), 'start')
    writeFileSync(wrapper, `#!/bin/sh\nexec '${command}' ${args.join(' ')}\n`, { mode: 0o755 })
    // Gemini refuses its looser modes in a folder that the user has not trusted.
    const { GEMINI_CLI_TRUST_WORKSPACE: _trust, ...untrusting } = env
    const bins = dirname(command)
    const npmEnv = { npm_config_offline: 'true', npm_config_update_notifier: 'false' }
    return {
      // npx finds the package in this project, so it needs no registry.
      cwd: join(bins, '../..'),
      servers: {
        npx: {
          command: 'npx',
          args: ['-y', `${TRAITS[name].package}@${versionOf(name)}`, ...args],
          env: { ...env, ...npmEnv },
        },
        bin: { command: basename(command), args, env: { ...env, PATH: bins + delimiter + process.env.PATH } },
        wrapper: { command: wrapper, env: untrusting },
      },
    }
  })

  test.each(['npx', 'bin', 'wrapper'])('is held to each preset when launched by %s', async (server) => {
    const { chat, cwd, path } = await stage.open('read-only', server)
    await stage.attempt(chat, writesTo(path('refused.txt')).slice(0, 2))
    await chat.setPermission('workspace-write')
    await chat.run(`[[write ${path('edited.txt')}]]`)
    await chat.setPermission('danger-full-access')
    await chat.run(`[[shell touch ${path('touched.txt')}]]`)
    expect(readdirSync(cwd)).toEqual(['edited.txt', 'touched.txt'])
  })
})
