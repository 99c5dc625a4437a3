import assert from 'node:assert/strict'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { startMockModel } from '@dsh-llm-acp/testkit'
import { setUpRealAgent } from '../../e2e/support/real-agent.ts'
import { serveNpm } from '../../e2e/support/serve-npm.ts'
import type { Launch } from '../clients/client.ts'
import * as provider from '../clients/provider.ts'
import { timeFirstText } from '../support/measure.ts'
import { interleave } from '../support/rounds.ts'
import { ratioLine, type Row } from '../support/table.ts'

const CLAUDE = '@agentclientprotocol/claude-agent-acp'
const ROUNDS = 7

/** Real Claude as a package of a registry on loopback, with real npx. */
export const npx: Row = async (scratch) => {
  const [mock, registry] = await Promise.all([startMockModel(), serveNpm(scratch)])
  const { server } = setUpRealAgent('claude', mkdtempSync(join(scratch, 'home-')), mock)
  const program = join(server.command, '../..', CLAUDE, 'dist/index.js')
  registry.publish(CLAUDE, '1.0.0', `await import(${JSON.stringify(program)})`)
  const env = { ...server.env, npm_config_registry: registry.url, npm_config_update_notifier: 'false' }
  const byNpx = () => coldTurn({ command: 'npx', args: ['-y', `${CLAUDE}@1.0.0`], env }, scratch)
  const directly = () => coldTurn({ command: process.execPath, args: [program], env }, scratch)
  await byNpx()
  const requestsBefore = registry.requests.length
  const { ours, base } = await interleave(ROUNDS, { ours: byNpx, base: directly })
  assert.equal(registry.requests.length, requestsBefore, "the requests to npm's registry")
  registry.close()
  await mock.close()
  const work = 'Start of Claude by `npx`, once it has run before, to first text, with no request to the registry'
  return [
    ratioLine(work, { ours: ours.ms, base: base.ms, baseName: 'its program run directly', unit: 'ms', limit: 1.1 }),
  ]
}

export const sandbox: Row = async (scratch) => {
  const mock = await startMockModel()
  const { server } = setUpRealAgent('claude', mkdtempSync(join(scratch, 'home-')), mock)
  await coldTurn(server, scratch)
  const { ours, base } = await interleave(ROUNDS, {
    ours: () => coldTurn({ ...server, sandbox: 'always' }, scratch),
    base: () => coldTurn({ ...server, sandbox: 'off' }, scratch),
  })
  await mock.close()
  const work = 'Start of Claude in the sandbox, to first text'
  return [ratioLine(work, { ours: ours.ms, base: base.ms, baseName: 'without it', unit: 'ms', limit: 1.05 })]
}

async function coldTurn(launch: Launch, scratch: string): Promise<{ ms: number }> {
  const client = await provider.connect(launch, mkdtempSync(join(scratch, 'workspace-')))
  return timeFirstText(client.prompt).finally(client.close)
}
