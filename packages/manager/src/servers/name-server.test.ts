import { expect, test } from 'vitest'
import { freeServerId, nameOfCommand } from './name-server.ts'

test.each([
  ['npx -y @scope/my-agent@2 --acp', 'my-agent'],
  ['uvx my-agent==1.0 acp', 'my-agent'],
  ['env MODE=1 node /opt/my-agent.mjs', 'my-agent'],
  ['C:\\tools\\my-agent.exe', 'my-agent'],
  ['npx --token hidden my-agent', 'my-agent'],
  ['node', 'node'],
])('%s is named %s', (line, name) => expect(nameOfCommand(line.split(' '))).toBe(name))

test.each([
  ['My Agent!', [], 'my-agent'],
  ['My Agent', ['my-agent', 'my-agent-2'], 'my-agent-3'],
  ['助手', [], '助手'],
  ['***', [], 'agent'],
])('%s beside %j gets the id %s', (name, taken, id) => expect(freeServerId(name, taken)).toBe(id))
