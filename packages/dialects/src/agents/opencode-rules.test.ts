import { expect, test } from 'vitest'
import { mergeConfigs } from './opencode-config.ts'
import { launchEnv } from './opencode-rules.ts'

const GLOBAL = '/home/me/.config/opencode/opencode.jsonc'
const PROJECT = '/code/opencode.json'

/** What OpenCode 1 decides with these files and our env: it merges the configs, and the last matching rule wins. */
function decider(files, env = {}, agent = 'build') {
  const readFile = (path) => files[path] && `// mine\n${JSON.stringify(files[path])}`
  const launched = launchEnv(env, { cwd: '/code/app', home: '/home/me', env: {}, readFile })
  const ours = [JSON.parse(launched.OPENCODE_CONFIG_CONTENT), { permission: JSON.parse(launched.OPENCODE_PERMISSION) }]
  const config = mergeConfigs([...Object.values(files), ...ours])
  const rules = [config.permission, config.agent[agent].permission]
    .flatMap(Object.entries)
    .flatMap(([tool, rule]) =>
      Object.entries(typeof rule === 'string' ? { '*': rule } : rule).map((entry) => [tool, ...entry]),
    )
  const fits = (wildcard, text) =>
    new RegExp(`^${wildcard.replaceAll('.', '\\.').replaceAll('*', '.*').replaceAll('?', '.')}$`).test(text)
  return (...calls) =>
    calls.map((call) => {
      const [tool, target = 'x'] = call.split(':')
      return rules.findLast(([name, pattern]) => fits(name, tool) && fits(pattern, target))[2]
    })
}

test('with no rules of the user’s, it asks before all but reading', () => {
  expect(decider({})('edit', 'bash', 'my_tool', 'read', 'read:.env', 'task:general', 'task:mine')).toEqual([
    'ask',
    'ask',
    'ask',
    'allow',
    'ask',
    'allow',
    'deny',
  ])
  expect(decider({}, {}, 'general')('edit', 'bash', 'read', 'task:general')).toEqual(['deny', 'deny', 'allow', 'deny'])
})

const RULES = {
  edit: 'allow',
  webfetch: 'deny',
  bash: { 'git *': 'allow', 'rm *': 'deny' },
  read: { 'secret/*': 'deny' },
}

test.each([
  ['the global file', { [GLOBAL]: { permission: RULES } }, {}],
  ['a file above the workspace', { [PROJECT]: { permission: RULES } }, {}],
  ['an agent’s section', { [PROJECT]: { agent: { build: { permission: RULES } } } }, {}],
  ['the variable', {}, { OPENCODE_PERMISSION: JSON.stringify(RULES) }],
  [
    'an inline config with a comment',
    {},
    { OPENCODE_CONFIG_CONTENT: `{ /* mine */ "permission": ${JSON.stringify(RULES)}, }` },
  ],
])('what %s forbids stays forbidden, and what it allows asks', (_, files, env) => {
  const decide = decider(files, env)
  expect(decide('webfetch', 'bash:rm a', 'read:secret/a')).toEqual(['deny', 'deny', 'deny'])
  expect(decide('edit', 'bash:git push', 'bash:ls', 'read')).toEqual(['ask', 'ask', 'ask', 'allow'])
})

test('an exception to a denial asks', () => {
  const decide = decider({
    [GLOBAL]: { permission: { '*': 'deny', bash: { 'git *': 'allow' }, read: 'allow' }, tools: { grep: false } },
    [PROJECT]: { agent: { build: { permission: { 'db_*': 'allow' } } } },
  })
  expect(decide('edit', 'bash:ls', 'grep', 'other_tool')).toEqual(['deny', 'deny', 'deny', 'deny'])
  expect(decide('bash:git log', 'db_query', 'read:.env', 'read')).toEqual(['ask', 'ask', 'ask', 'allow'])
})

test('OpenCode 2’s list of rules is read too', () => {
  const permissions = [{ action: 'shell', resource: 'rm *', effect: 'deny' }]
  expect(decider({ [PROJECT]: { permissions } })('bash:rm a', 'bash:ls')).toEqual(['deny', 'ask'])
})

test('the rest of the inline config is kept, and one that cannot be read is refused', () => {
  const own = { model: 'a/b', agent: { explore: { model: 'a/c' }, mine: {} } }
  expect(JSON.parse(launchEnv({ OPENCODE_CONFIG_CONTENT: JSON.stringify(own) }).OPENCODE_CONFIG_CONTENT)).toMatchObject(
    own,
  )
  expect(() => launchEnv({ OPENCODE_CONFIG_CONTENT: '{' })).toThrow(/OPENCODE_CONFIG_CONTENT.*not valid JSON/)
})
