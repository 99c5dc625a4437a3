import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { REAL_AGENTS } from '../support/index.ts'
import { TRAITS, versionOf } from './traits.ts'

const yesOrNo = (trait) => (name) => (TRAITS[name][trait] ? 'yes' : 'no')

test.each([
  ['Package', (name) => `\`${TRAITS[name].package}\``],
  ['Version', versionOf],
  ['File content in a read card', yesOrNo('readOutput')],
  ['Exit codes', yesOrNo('exitCode')],
  ['Reasoning efforts', yesOrNo('effort')],
  ['Task panel', yesOrNo('plan')],
  ['Follows a preset tightened mid-turn', yesOrNo('tightensMidTurn')],
  ['Subagents', (name) => TRAITS[name].subagents],
  ['Says how to sign in', yesOrNo('signIn')],
])('the documented row "%s" is what the matrix expects', (label, cellOf) => {
  const page = readFileSync(new URL('../../docs/agents.md', import.meta.url), 'utf8').replaceAll(/ +/g, ' ')
  expect(page).toContain(`| ${[label, ...REAL_AGENTS.map(cellOf)].join(' | ')} |`)
})
