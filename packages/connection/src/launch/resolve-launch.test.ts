import { posix, win32 } from 'node:path'
import { describe, expect, test } from 'vitest'
import { resolveLaunch } from './resolve-launch.ts'

/** Resolves on an imagined machine that has these programs. */
function resolve(launch, { programs, env, platform = 'linux', versions = {} }) {
  const isWindows = platform === 'win32'
  const paths = isWindows ? win32 : posix
  const system = {
    platform,
    env: env ?? { PATH: '/usr/bin' },
    versions,
    cwd: () => (isWindows ? 'C:\\project' : '/project'),
    execPath: isWindows ? 'C:\\Program Files\\nodejs\\node.exe' : '/opt/node/bin/node',
    isFolder: async () => true,
    findProgram: async (command, folders) =>
      folders.flatMap((folder) => programs.filter((path) => path.startsWith(paths.resolve(folder, command))))[0],
  }
  return resolveLaunch(launch, { name: 'Agent', system, preferInstalled: false })
}

test("PATH gains the command's folder and Node's, after its own", async () => {
  expect(await resolve({ command: '/apps/agent', args: ['a b'] }, { programs: ['/apps/agent'] })).toEqual({
    argv: ['/apps/agent', 'a b'],
    cwd: '/project',
    env: { PATH: '/usr/bin:/apps:/opt/node/bin' },
  })
})

test('a bare command is found beside Node, and never in the launch folder', async () => {
  const machine = { programs: ['/project/npx', '/opt/node/bin/npx'], env: { PATH: '.::/usr/bin' } }
  expect((await resolve({ command: 'npx' }, machine)).argv).toEqual(['/opt/node/bin/npx'])
})

test('in a desktop app, npx and node are found in the usual folders', async () => {
  const machine = { programs: ['/opt/homebrew/bin/npx'], versions: { electron: '40.0.0' } }
  const { argv, env } = await resolve({ command: 'npx' }, machine)
  expect([argv, env.PATH]).toEqual([['/opt/homebrew/bin/npx'], '/usr/bin:/opt/homebrew/bin:/usr/local/bin'])
})

test('a missing npx says where it comes from', async () => {
  await expect(resolve({ command: 'npx' }, { programs: [] })).rejects.toMatchObject({
    code: 'COMMAND_NOT_FOUND',
    text: { en: expect.stringContaining('comes with Node.js'), zh: expect.stringContaining('请先安装 Node.js') },
  })
})

test.each([
  [{}, undefined],
  [{ HTTP_PROXY: 'http://proxy' }, 'localhost,127.0.0.1'],
  [{ https_proxy: 'http://proxy', NO_PROXY: 'a, localhost', no_proxy: 'b' }, 'a,localhost,b,127.0.0.1'],
  [{ ALL_PROXY: 'http://proxy', no_proxy: '*' }, '*'],
])('with %j, loopback is exempt from the proxy', async (inherited, expected) => {
  const { env } = await resolve({ command: '/a' }, { programs: ['/a'], env: inherited })
  expect([env.NO_PROXY, env.no_proxy]).toEqual([expected, expected])
})

describe('on Windows', () => {
  const folder = 'C:\\Program Files\\nodejs'
  const machine = {
    platform: 'win32',
    env: { Path: `"${folder}";C:\\npm`, SYSTEMROOT: 'D:\\Win' },
    programs: [`${folder}\\npx.cmd`, `${folder}\\agent.exe`],
  }

  test('a .cmd is run by cmd.exe with every argument quoted', async () => {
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
})
