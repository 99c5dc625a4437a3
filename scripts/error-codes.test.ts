import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ERROR_CODES } from '../packages/base/src/index.ts'

test('docs/troubleshooting.md gives a cause and a remedy for exactly the codes that exist', () => {
  const page = readFileSync(join(import.meta.dirname, '../docs/troubleshooting.md'), 'utf8')
  const documented = page.match(/(?<=^\| `)[A-Z_]+(?=` \| \S.* \| \S.* \|$)/gm)

  expect(documented.toSorted()).toEqual(ERROR_CODES.toSorted())
})
