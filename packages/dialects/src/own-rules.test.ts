import { expect, test } from 'vitest'
import { findDialect } from './index.ts'

function under(command: string, files: Record<string, unknown>, { args = [], env = {} } = {}) {
  const readFile = (path: string) => (typeof files[path] === 'object' ? JSON.stringify(files[path]) : files[path])
  const filesIn = (folder: string) => Object.keys(files).filter((path) => path.startsWith(`${folder}/`))
  return findDialect({ command }).underOwnRules({ cwd: '/repo/app', home: '/me', env, args, readFile, filesIn })
}

test.each([
  ['codex-acp', '/me/.codex/rules/default.rules', 'prefix_rule(pattern=["touch"], decision="allow")', false],
  ['codex-acp', '/repo/.codex/rules/a.rules', 'prefix_rule(\n  pattern=["touch"]\n)', false],
  ['codex-acp', '/me/.codex/rules/default.rules', 'prefix_rule(pattern=["rm"], decision="forbidden")', true],
  ['codex-acp', '/me/.codex/config.toml', '[sandbox_workspace_write]\nwritable_roots = ["/a"]', false],
  ['codex-acp', '/me/.codex/config.toml', '# writable_roots = ["/a"]\nwritable_roots = []', true],
  ['gemini', '/me/.gemini/settings.json', '{ // Mine\n"tools": {"allowed": ["run_shell_command(git)"]} }', false],
  ['gemini', '/repo/app/.gemini/settings.json', { mcpServers: { files: { trust: true } } }, false],
  ['gemini', '/me/.gemini/policies/auto-saved.toml', '[[rule]]\ndecision = "allow"', false],
  ['gemini', '/me/.gemini/settings.json', { tools: { allowed: ['read_file'] } }, true],
  ['qwen', '/repo/.qwen/settings.json', { permissions: { allow: ['Bash(touch *)'] } }, false],
  ['qwen', '/other/.qwen/settings.json', { permissions: { allow: ['Bash'] } }, true],
])('%s, with %s holding %j, is held by approvals: %s', (command, path, content, heldByApprovals) => {
  expect(under(command, { [path]: content }).permissions).toEqual({ heldByApprovals })
})

test('rules count in the arguments, and in a folder that a variable has moved', () => {
  const moved = under('codex-acp', { '/moved/rules/a.rules': 'prefix_rule()' }, { env: { CODEX_HOME: '/moved' } })
  const given = under('gemini', {}, { args: ['--allowed-tools=run_shell_command'] })
  expect([moved, given].map(({ permissions }) => permissions.heldByApprovals)).toEqual([false, false])
})

test("Claude's allow rules are switched off, and its deny and ask rules keep their meaning", () => {
  const { sessionMeta } = under('claude-agent-acp', {
    '/me/.claude/settings.json': { permissions: { allow: ['Bash', 'Read'], deny: ['Read(/keys)', 'Bash(/bin/rm *)'] } },
    '/repo/app/.claude/settings.local.json': { permissions: { deny: ['Read(//etc/a)'], ask: ['Edit(/db/**)'] } },
  })
  const { managedSettings, settings } = sessionMeta.claudeCode.options
  expect(managedSettings).toEqual({
    allowManagedPermissionRulesOnly: true,
    permissions: {
      deny: ['Read(//me/.claude/keys)', 'Bash(/bin/rm *)', 'Read(//etc/a)'],
      ask: expect.arrayContaining(['Edit(//repo/app/db/**)', 'EnterWorktree']),
    },
  })
  expect(settings.permissions.ask.slice(-2)).toEqual(['CronCreate', 'Bash'])
})
