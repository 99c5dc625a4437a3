import { describe, expect, test } from 'vitest'
import { AcpError } from '@dsh-llm-acp/base'
import { resolveLaunch } from './resolve-launch.ts'

/** Resolves on an imagined machine. A file's value is its text, or `{target}`. */
function resolve(launch, { files, env, platform = 'linux', preferInstalled = true }) {
  const isWindows = platform === 'win32'
  const system = {
    platform,
    env: env ?? { PATH: '/usr/bin' },
    cwd: isWindows ? 'C:\\project' : '/project',
    nodePath: isWindows ? 'C:\\Program Files\\nodejs\\node.exe' : '/opt/node/bin/node',
    isFolder: async () => true,
    isProgram: async (path) => path in files,
    readText: async (path) => files[files[path]?.target ?? path],
    realPath: async (path) => (path in files ? (files[path].target ?? path) : undefined),
  }
  return resolveLaunch(launch, { system, preferInstalled, error: (code, text) => new AcpError(code, text) })
}

test("PATH gains the command's folder and Node's, after its own", async () => {
  expect(await resolve({ command: '/apps/agent', args: ['a b'] }, { files: { '/apps/agent': '' } })).toEqual({
    argv: ['/apps/agent', 'a b'],
    cwd: '/project',
    env: { PATH: '/usr/bin:/apps:/opt/node/bin' },
  })
})

test('a bare command is found beside Node, and never in the launch folder', async () => {
  const machine = { files: { '/project/npx': '', '/opt/node/bin/npx': '' }, env: { PATH: '.::/usr/bin' } }
  expect((await resolve({ command: 'npx' }, machine)).argv).toEqual(['/opt/node/bin/npx'])
  expect((await resolve({ command: './npx' }, machine)).argv).toEqual(['/project/npx'])
})

test.each([
  [{}, undefined],
  [{ HTTP_PROXY: 'http://proxy' }, 'localhost,127.0.0.1'],
  [{ https_proxy: 'http://proxy', NO_PROXY: 'a, localhost', no_proxy: 'b' }, 'a,localhost,b,127.0.0.1'],
  [{ ALL_PROXY: 'http://proxy', no_proxy: '*' }, '*'],
])('with %j, loopback is exempt from the proxy', async (inherited, expected) => {
  const { env } = await resolve({ command: '/a' }, { files: { '/a': '' }, env: inherited })
  expect([env.NO_PROXY, env.no_proxy]).toEqual([expected, expected])
})

describe('npx -y', () => {
  const home = '/usr/lib/node_modules/@acme/agent-cli'
  const files = {
    '/usr/bin/npx': '',
    '/usr/bin/acme': { target: `${home}/cli.js` },
    [`${home}/cli.js`]: '',
    [`${home}/package.json`]: JSON.stringify({ name: '@acme/agent-cli', version: '1.4.0', bin: { acme: 'cli.js' } }),
  }
  const run = async (spec, machine) =>
    (await resolve({ command: 'npx', args: ['-y', spec, '--acp'] }, { files, ...machine })).argv

  test.each(['@acme/agent-cli', '@acme/agent-cli@1.4.0', '@acme/agent-cli@^1.2'])(
    '%s uses the installed program',
    async (spec) => {
      expect(await run(spec)).toEqual(['/usr/bin/acme', '--acp'])
    },
  )

  test.each([
    ['another version', '@acme/agent-cli@1.5.0', {}],
    ['a tag', '@acme/agent-cli@latest', {}],
    ["a package that only shares the program's name", 'acme', {}],
    ['a program of another package', '@acme/agent-cli', { files: { ...files, '/usr/bin/acme': 'other' } }],
    ['a caller who opts out', '@acme/agent-cli', { preferInstalled: false }],
  ])('is kept for %s', async (_, spec, machine) => {
    expect(await run(spec, machine)).toEqual(['/usr/bin/npx', '-y', spec, '--acp'])
  })
})

describe('on Windows', () => {
  const folder = 'C:\\Program Files\\nodejs'
  const machine = {
    platform: 'win32',
    env: { Path: `"${folder}";C:\\npm`, PATHEXT: '.JS;.EXE;.CMD', SYSTEMROOT: 'D:\\Win' },
    files: {
      [`${folder}\\npx`]: '',
      [`${folder}\\npx.js`]: '',
      [`${folder}\\npx.cmd`]: '',
      [`${folder}\\agent.exe`]: '',
      'C:\\npm\\acme.cmd': '"%_prog%"  "%dp0%\\node_modules\\acme\\cli.js" %*',
      'C:\\npm\\node_modules\\acme\\cli.js': '',
      'C:\\npm\\node_modules\\acme\\package.json': JSON.stringify({ name: 'acme', version: '1.0.0', bin: './cli.js' }),
    },
  }

  test('a .cmd is found through PATHEXT and run by cmd.exe with every argument quoted', async () => {
    const args = ['-y', '@a/b@^1', 'x & calc', '%PATH%', 'say "hi" | more', 'C:\\dir\\', 'a\\"b', '']
    const { argv, env } = await resolve({ command: 'npx', args }, machine)
    expect(argv).toEqual(['D:\\Win\\System32\\cmd.exe', '/d', '/v:off', '/s', '/c', '%ACP_AGENT_COMMAND_LINE%'])
    expect(env.ACP_AGENT_COMMAND_LINE).toBe(
      String.raw`"C:\Program Files\nodejs\npx.cmd" -y "@a/b@^1" "x & calc" "%PATH%" "say ""hi"" | more" "C:\dir\\" "a\\""b" ""`,
    )
  })

  test('an .exe is run directly, with one spelling of PATH', async () => {
    const { argv, env } = await resolve({ command: 'agent', args: ['a & b'], env: { path: 'C:\\tools' } }, machine)
    expect(argv).toEqual([`${folder}\\agent.exe`, 'a & b'])
    expect(env).toEqual({ PATH: `C:\\tools;${folder}` })
  })

  test('a line break cannot start a second command', async () => {
    await expect(resolve({ command: 'npx', args: ['a\ncalc'] }, machine)).rejects.toMatchObject({
      code: 'SPAWN_FAILED',
    })
  })

  test("npx -y uses an installed package's wrapper", async () => {
    const { env } = await resolve({ command: 'npx', args: ['-y', 'acme', '--acp'] }, machine)
    expect(env.ACP_AGENT_COMMAND_LINE).toBe('"C:\\npm\\acme.cmd" --acp')
  })
})
