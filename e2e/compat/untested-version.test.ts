import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh, transcriptOf } from '../support/index.ts'

const LOSE_MIRRORS = { insert: [{ id: 'lose-mirrors', name: join(import.meta.dirname, 'lose-mirrors-plugin.ts') }] }

/** The agent only reports these calls, so any file in the workspace was made by dsh. */
async function reportCallsWithoutMirrors(nativeCards) {
  const dsh = await createDsh({
    nativeCards,
    patch: [LOSE_MIRRORS],
    env: { DSH_PERMISSION_MODE: 'danger-full-access' },
  })
  dsh.configure({ servers: { agent: dsh.scriptedAgent().server } })
  const file_path = join(dsh.workspace, 'written')
  const { stdout } = await dsh.headless(
    script(
      { tool: { title: 'Run', kind: 'execute', input: { command: 'touch ran' } } },
      { tool: { title: 'Write', kind: 'edit', input: { file_path, content: 'text' } } },
      { tool: { title: 'bash', kind: 'other', input: { command: 'touch ran-by-title' } } },
      { say: 'Finished.' },
    ),
  )
  expect(stdout.trim()).toBe('Finished.')
  return { cards: transcriptOf(dsh.readLog()).cards, files: readdirSync(dsh.workspace) }
}

test("on an untested version, dsh cannot run an agent's call even with every mirror missing", async () => {
  const { cards, files } = await reportCallsWithoutMirrors(false)
  expect(cards.map(({ toolName, output }) => [toolName, output])).toEqual(
    ['acp_bash', 'acp_write', 'acp_tool'].map((name) => [name, expect.stringContaining(`unknown tool "${name}"`)]),
  )
  expect(files).toEqual([])
})

test('the same fault would run them under native names, which is why those need a tested version', async () => {
  expect((await reportCallsWithoutMirrors(true)).files).toEqual(['ran', 'written'])
})
