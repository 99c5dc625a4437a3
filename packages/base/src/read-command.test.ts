import { expect, test } from 'vitest'
import { readCommand } from './read-command.ts'

function read(line: string) {
  const [command = '', ...args] = line.split(' ')
  return { args, ...readCommand({ command, args }) }
}

test.each([
  'npx -y @acme/agent@1.2.3 --acp',
  'npx -y --registry https://npm.test @acme/agent@1.2.3 --acp',
  'npx --registry=https://npm.test --@acme:registry https://npm.test --no-audit -- @acme/agent@1.2.3 --acp',
  'npx -y -p @acme/agent@1.2.3 agent --acp',
  String.raw`C:\nodejs\NPX.CMD --package=@acme/agent@1.2.3 agent --acp`,
  'npm --cache /tmp/c exec --yes @acme/agent@1.2.3 -- --acp',
  'pnpm --silent dlx --allow-build esbuild @acme/agent@1.2.3 --acp',
  'yarn dlx -q @acme/agent@1.2.3 --acp',
  'bunx --bun @acme/agent@1.2.3 --acp',
  'bun x @acme/agent@1.2.3 --acp',
  'env -u DEBUG A=b npx -y @acme/agent@1.2.3 --acp',
])('%s', (line) => {
  const { args, program, package: used, agentArgs } = read(line)
  expect([program, used?.name, used?.version, agentArgs]).toEqual(['agent', '@acme/agent', '1.2.3', ['--acp']])
  expect(args[used!.specAt]).toMatch(/@acme\/agent@1\.2\.3$/)
})

test.each([
  'uvx My_Agent==1.2 acp',
  'uvx -p 3.12 --with extra my-agent[all]@1.2 acp',
  'uv tool run --from my.agent==1.2 my-agent acp',
])('%s', (line) => {
  expect(read(line)).toMatchObject({
    program: 'my-agent',
    package: { runner: 'uvx', name: 'my-agent', version: '1.2' },
    agentArgs: ['acp'],
  })
})

test.each([
  ['npx agent', ''],
  ['npx agent@latest', 'latest'],
  ['npx agent@^1.2.3', '^1.2.3'],
  ['npx agent@1.2', '1.2'],
  ['uvx agent>=1.2', '>=1.2'],
])('%s pins no version', (line, wanted) => {
  expect(read(line).package).toMatchObject({ name: 'agent', wanted, version: undefined })
})

test.each([
  ['/opt/bin/agent --registry npx', '/opt/bin/agent', 'agent'],
  ['node --require hook.js /opt/agent.mjs acp', '/opt/agent.mjs', 'agent'],
  ['pnpm exec agent', 'agent', 'agent'],
  ['npx ./agent', './agent', 'agent'],
  ['npx agent.tgz', 'agent.tgz', 'agent.tgz'],
  ['npx github:acme/agent', 'github:acme/agent', 'agent'],
  ['npx agent@npm:other', 'agent@npm:other', 'agent@npm:other'],
  ['npx -y --registry', 'npx', 'npx'],
  ['npm install agent', 'npm', 'npm'],
])('%s names no package of a registry', (line, target, program) => {
  const parts = read(line)
  expect([parts.target, parts.program, parts.package]).toEqual([target, program, undefined])
})
