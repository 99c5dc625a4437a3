import { expect, test } from 'vitest'
import { entry, target } from '../test/entries.ts'
import { matchEntry } from './index.ts'

const entries = [
  entry({ npx: { package: '@maker/cli@1.10.0' } }, { id: 'node', version: '9.0.0' }),
  entry({ uvx: { package: 'py-agent==0.9.30' } }, { id: 'python' }),
  entry({ binary: { 'linux-x86_64': target({ args: ['acp'] }) } }, { id: 'native', version: '2026.07.23' }),
]

test.each([
  ['npx -y @maker/cli@1.9.0 --acp', { id: 'node', version: '1.9.0', update: '1.10.0' }],
  ['npx -y @maker/cli@1.10.0-rc.1', { id: 'node', version: '1.10.0-rc.1', update: '1.10.0' }],
  ['C:\\node\\npx.cmd --cache tmp @maker/cli@1.10.0', { id: 'node', version: '1.10.0' }],
  ['npx @maker/cli@2.0.0', { id: 'node', version: '2.0.0' }],
  ['npx -y @maker/cli', { id: 'node' }],
  ['npx -y @maker/cli@latest', { id: 'node' }],
  ['npx -y @maker/cli@1', { id: 'node' }],
  ['uvx Py_Agent@0.9.4', { id: 'python', version: '0.9.4', update: '0.9.30' }],
  ['uvx py-agent==0.9rc1', { id: 'python', version: '0.9rc1' }],
  ['/data/native@2026.06.01@0123456789ab/old/name', { id: 'native', version: '2026.06.01', update: '2026.07.23' }],
  ['C:\\data\\native@2026.07.23@0123456789ab\\helper.exe', { id: 'native', version: '2026.07.23' }],
  ['/usr/bin/helper acp', { id: 'native' }],
  ['/usr/bin/helper migrate', {}],
  ['npx -y @other/cli@1.0.0', {}],
  ['npx -y py-agent', {}],
  ['npx', {}],
  ['cli', {}],
])('%s', (line, expected) => {
  const [command, ...args] = line.split(' ')
  const { entry: found, ...versions } = matchEntry({ command, args }, entries) ?? {}
  expect({ id: found?.id, ...versions }).toEqual(expected)
})
