import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../test/fake-agent.ts'
import { resolveLaunch } from './resolve-launch.ts'
import { currentSystem } from './system.ts'

const HOME = 'lib/node_modules/@acme/agent-cli'

/** A machine with the package in `home`, and `bin/acme` as a link to its script or as a wrapper with this text. */
function machine(home = HOME, wrapper?: string) {
  const root = scratchFolder()
  const write = (path, text): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
    chmodSync(join(root, path), 0o755)
  }
  write('bin/npx', '')
  write(`${home}/cli.js`, '')
  write(`${home}/package.json`, JSON.stringify({ name: '@acme/agent-cli', version: '1.4.0', bin: { acme: 'cli.js' } }))
  if (wrapper) write('bin/acme', wrapper)
  else symlinkSync(join(root, home, 'cli.js'), join(root, 'bin/acme'))

  return async (line, preferInstalled = true) => {
    const system = { ...currentSystem(), env: { PATH: join(root, 'bin'), HOME: root } }
    const launch = { command: 'npx', args: line.split(' '), cwd: root }
    const { argv } = await resolveLaunch(launch, { name: 'Agent', system, preferInstalled })
    return argv.join(' ').replace(`${root}/bin/`, '')
  }
}

test.each(['-y @acme/agent-cli', '--yes @acme/agent-cli@1.4.0', '@acme/agent-cli@^1.2', '-y -p @acme/agent-cli acme'])(
  'npx %s runs the installed program',
  async (line) => expect(await machine()(`${line} --acp`)).toBe('acme --acp'),
)

test.each([
  ['another version', '-y @acme/agent-cli@1.5.0'],
  ['a tag', '-y @acme/agent-cli@latest'],
  ["a package that only shares the program's name", '-y acme'],
  ['a program that the package lacks', '-y -p @acme/agent-cli other'],
  ['a second package', '-y -p @acme/agent-cli -p other acme'],
  ['another registry', '-y --registry https://npm.test @acme/agent-cli'],
  ['an option that asks for the network', '-y --prefer-online @acme/agent-cli'],
])('npx is kept for %s', async (_, line) => expect(await machine()(line)).toBe(`npx ${line}`))

test('npx is kept for a program of another package, and for a caller who opts out', async () => {
  const wrapper = 'exec node "$basedir/../lib/node_modules/other/cli.js" "$@"'
  expect(await machine(HOME, wrapper)('-y @acme/agent-cli')).toMatch(/^npx /)
  expect(await machine()('-y @acme/agent-cli', false)).toMatch(/^npx /)
})

test.each([
  ['npm on Windows', 'bin/node_modules', String.raw`"%_prog%"  "%dp0%\node_modules\@acme\agent-cli\cli.js" %*`],
  ['pnpm 10', 'bin/global/5/node_modules', 'exec node "$basedir/global/5/node_modules/@acme/agent-cli/cli.js" "$@"'],
  [
    'pnpm 12',
    'global/v11/11aa/node_modules',
    `exec node  "$basedir_abs"/'../global/v11/11aa/node_modules/@acme/agent-cli/cli.js' "$@"`,
  ],
])('the wrapper of %s is recognised', async (_, modules, wrapper) => {
  expect(await machine(`${modules}/@acme/agent-cli`, wrapper)('-y @acme/agent-cli --acp')).toBe('acme --acp')
})
