import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

const repository = join(import.meta.dirname, '..')

const ALLOWED = {
  'packages/connection/src/index.ts': "import 'node:fs'",
  'packages/dialects/src/index.ts': '',
  'packages/testkit/src/index.ts': '',
  'packages/registry/src/node/index.ts': "import 'node:fs'",
  'packages/provider/src/index.ts': "import '@dsh-llm-acp/connection'",
  'apps/app/src/types.ts': "import type { Llm } from '@deepseek-ai/dsh-llm'",
}

/** Each file, with its text and the rule that it breaks. */
const FORBIDDEN = {
  'packages/connection/src/up.ts': ["import '@dsh-llm-acp/provider'", 'imports-point-down'],
  'packages/new/src/index.ts': ["import '@dsh-llm-acp/provider'", 'every-package-has-a-layer'],
  'apps/app/src/kit.ts': ["import '@dsh-llm-acp/testkit'", 'no-test-code-in-the-app'],
  'packages/translate/src/deep.ts': ["import '../../dialects/src/index.ts'", 'no-deep-imports'],
  'packages/prompt/src/loop.ts': ["import './loop.ts'", 'no-cycles'],
  'packages/prompt/src/type-loop.ts': ["import type { Loop } from './type-loop.ts'", 'no-cycles'],
  'packages/prompt/src/node.ts': ["import 'node:fs'", 'no-node-in-portable-code'],
  'packages/registry/src/index.ts': ["import './node/index.ts'", 'portable-code-loads-portable-code'],
  'packages/provider/src/dsh.ts': ["import type { Llm } from '@deepseek-ai/dsh-llm'", 'only-the-app-knows-dsh'],
  'apps/app/src/dsh.ts': ["import '@deepseek-ai/dsh-llm'", 'only-types-from-dsh'],
  'packages/provider/src/hidden.ts': ["import '@dsh-llm-acp/connection/src/index.ts'", 'imports-resolve'],
  'packages/provider/src/undeclared.ts': ["import 'zod'", 'libraries-declare-what-they-import'],
}

test('each import rule catches its violation, and nothing else', () => {
  const root = mkdtempSync(join(tmpdir(), 'boundaries-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const write = (file, text) => {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), text)
  }
  for (const [file, text] of Object.entries(ALLOWED)) write(file, text)
  for (const [file, [text]] of Object.entries(FORBIDDEN)) write(file, text)
  for (const name of ['zod', '@deepseek-ai/dsh-llm']) write(`node_modules/${name}/index.js`, '')
  write('package.json', '{}')
  mkdirSync(join(root, 'node_modules/@dsh-llm-acp'))
  for (const name of ['connection', 'provider', 'testkit']) {
    const dependencies = { '@deepseek-ai/dsh-llm': '*', '@dsh-llm-acp/connection': '*', '@dsh-llm-acp/provider': '*' }
    write(`packages/${name}/package.json`, JSON.stringify({ exports: { '.': './src/index.ts' }, dependencies }))
    symlinkSync(join(root, 'packages', name), join(root, 'node_modules/@dsh-llm-acp', name))
  }

  const args = ['packages', 'apps', '--config', join(repository, '.dependency-cruiser.js'), '--output-type', 'json']
  const { stdout } = spawnSync(join(repository, 'node_modules/.bin/depcruise'), args, { cwd: root, encoding: 'utf8' })
  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from}: ${rule.name}`)
  const expected = Object.entries(FORBIDDEN).map(([file, [, rule]]) => `${file}: ${rule}`)
  expect(found.sort()).toEqual(expected.sort())
})
