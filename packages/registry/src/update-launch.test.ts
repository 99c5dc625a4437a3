import { expect, test } from 'vitest'
import { updateLaunch } from './index.ts'

function launch(line, env = {}) {
  const [command, ...args] = line.split(' ')
  return { command, args, env }
}

test.each([
  ['/opt/npx --cache c -y a@1.0.0 --fast --acp', 'npx -y a@2.0.0 --acp', '/opt/npx --cache c -y a@2.0.0 --fast --acp'],
  ['uvx a==1.0 acp --fast', 'uvx a==2.0 serve acp', 'uvx a==2.0 serve acp --fast'],
  ['/old/a acp --fast', '/new/a acp', '/new/a acp --fast'],
  ['/old/a acp --fast', 'npx -y a@2.0.0 acp', 'npx -y a@2.0.0 acp --fast'],
  ['npx -y a@1.0.0 acp --fast', '/new/a acp', '/new/a acp --fast'],
  ['/old/a exec --format acp', '/new/a exec --format daemon', '/new/a exec --format acp'],
  ['/old/a --acp=false', '/new/a --acp=true', '/new/a --acp=false'],
  ['/old/a --log acp', '/new/a --mode acp', '/new/a --mode acp --log acp'],
  ['/old/a acp --fast', '/new/a acp --quiet', '/new/a acp --quiet --fast'],
  ['/old/a --verbose acp', '/new/a acp', '/new/a --verbose acp'],
  ['/old/a --verbose acp', '/new/a acp --quiet', '/new/a --verbose acp --quiet'],
  ['uvx a[all]==1.0 acp', 'uvx a==2.0 acp', 'uvx a[all]==2.0 acp'],
])('%s updated to %s', (current, next, expected) => {
  expect(updateLaunch(launch(current), launch(next))).toEqual(launch(expected))
})

test("adds the entry's new variables and keeps the server's own values", () => {
  const { env } = updateLaunch(launch('a', { KEY: 'mine', MODE: 'mine' }), launch('a', { MODE: 'theirs', NEW: '1' }))
  expect(env).toEqual({ KEY: 'mine', MODE: 'mine', NEW: '1' })
})
