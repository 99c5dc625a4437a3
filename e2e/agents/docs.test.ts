import { findDialect } from '@dsh-llm-acp/dialects'
import { test } from 'vitest'
import launches from '../fixtures/agents/launch.json' with { type: 'json' }
import { expectCell } from './table.ts'
import { TEN_AGENTS, TRAITS, versionOf } from './traits.ts'

test.each(Object.keys(TRAITS))('the page says what the fixture and the dialect say of %s', (name) => {
  const { title, package: packageName } = TRAITS[name]
  const { permissions, signIn, resumeCommand } = findDialect(launches[name])
  expectCell(title, 'Package', `\`${packageName}\``)
  expectCell(title, 'Version', versionOf(name))
  expectCell(title, 'Held to a preset by', permissions?.heldByApprovals ? 'its approvals' : 'the sandbox')
  if (!TEN_AGENTS.includes(name)) return
  expectCell(title, 'In a terminal', `\`${signIn.command}\``)
  expectCell(title, 'Or in `env`', `\`${signIn.keyVariables[0]}\``)
  expectCell(title, 'Continue a session in a terminal', `\`${resumeCommand('ID').join(' ')}\``)
})
