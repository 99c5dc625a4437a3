import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, inject, test } from 'vitest'
import { extractReleased } from '../support/released.ts'
import { runExample } from './run-example.ts'
import { run } from './run.ts'

const project = join(inject('scratch'), 'released-examples')

beforeAll(async () => {
  extractReleased('examples', project)
  cpSync(inject('tarballs'), join(project, 'tarballs'), { recursive: true })
  await run(project, ['npm', 'install', '--prefer-offline'])
})

test("the first release's examples type-check against today's libraries", () =>
  run(project, ['npm', 'run', 'typecheck']))

test("the first release's examples run on today's libraries", async () => {
  expect(await runExample(project, ['npm', 'run', 'chat'], { input: 'Hello\ny\n' })).toContain(process.version)
  await runExample(project, ['node', '--test', 'ai-sdk/acp-model.test.ts'])
  expect(await runExample(project, ['npm', 'run', 'ai-sdk'])).toContain('[bash] {"command":"node --version"')
})
