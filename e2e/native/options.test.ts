import { expect, test } from 'vitest'
import { createDsh } from '../support/index.ts'
import { runOutside } from './outside.ts'

test.each([
  ['claude', ['fast', 'ultracode']],
  ['codex', ['fast-mode', 'collaboration_mode']],
  ['cline', ['provider']],
  ['copilot', []],
] as const)('%s offers %j, and nothing that loosens the preset', async (name, ids) => {
  const dsh = await createDsh()
  const { server } = await dsh.realAgent(name)
  const provider = runOutside(server, dsh.workspace)
  await provider.server('it')!.discover()
  const { options } = await provider.conversation({ server: 'it', cwd: dsh.workspace }).details()
  expect(options.map(({ id }) => id)).toEqual(ids)
})
