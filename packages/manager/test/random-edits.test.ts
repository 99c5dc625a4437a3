import { createProvider, parseSettings } from '@dsh-llm-acp/provider'
import { scriptedSpawn } from '@dsh-llm-acp/testkit'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { createManager } from '../src/index.ts'
import { patchYaml } from '../src/settings-file/patch-yaml.ts'
import { readSettingsText } from '../src/settings-file/read-settings-text.ts'
import { randomSettings } from './random-settings.ts'
import { pageOf, scratchFolder } from './set-up.ts'

const sectionsOf = (text) => readSettingsText(text, 'acp').sections
const meaningOf = ({ acp }) => Object.fromEntries(parseSettings(acp).servers.map((server) => [server.id, server]))

/**
 * Each gives what the page sends, the places in the server that may change for it, and its effect on the meaning.
 * `typed` is the server as it is written.
 */
function possibleEdits({ config, mcp }, typed, value) {
  /** An entry's place, or its collection's if that goes with it. */
  const within = (collection, path, key, isRemoval) =>
    isRemoval && Object.keys(collection).length === 1 ? path : [...path, key]
  const placeOf = (pairs, name) =>
    Array.isArray(pairs)
      ? pairs.findIndex((item) => JSON.stringify(item).match(/"(?:name":")?(\w+)/)[1] === name)
      : name
  const mcpPath = (index) => ['mcpServers', Array.isArray(typed.mcpServers) ? index : ['web', 'local'][index]]
  const { models, customModels, modeMap, writablePaths, options, commandLine } = config
  const [web] = Object.values(typed.mcpServers ?? {})
  const lastArgument = Array.isArray(typed.args) ? ['args', 9] : [typed.args ? 'args' : 'command']
  const newMcp = { name: 'new', transport: 'url', target: 'https://new.test/', secrets: { A: value } }
  return [
    [{ name: value }, [['name']], (server) => (server.name = value)],
    [{ commandLine: `${commandLine} --fast` }, [lastArgument], (server) => server.args.push('--fast')],
    [{ env: { NEW: value } }, [['env', 'NEW']], (server) => (server.env.NEW = value)],
    [{ models: [...models, value] }, [['models', 9]], (server) => server.models.push(value)],
    [
      { customModels: [...customModels, { id: 'new', name: value }] },
      [['customModels', 9]],
      (server) => server.customModels.push({ id: 'new', name: value }),
    ],
    [
      { modeMap: { ...modeMap, 'read-only': value } },
      [['modeMap', 'read-only']],
      (server) => (server.modeMap['read-only'] = value),
    ],
    [
      { writablePaths: [...writablePaths, '/tmp/a b'] },
      [['writablePaths', 9]],
      (server) => server.writablePaths.push('/tmp/a b'),
    ],
    [{ options: { ...options, fast: false } }, [['options', 'fast']], (server) => (server.options.fast = false)],
    [{ sandbox: 'off' }, [['sandbox']], (server) => (server.sandbox = 'off')],
    [
      { mcpServers: [...mcp(), newMcp] },
      [['mcpServers', 'new']],
      (server) => server.mcpServers.push({ name: 'new', url: newMcp.target, headers: { A: value } }),
    ],
    typed.name && [{ name: '' }, [['name']], (server) => (server.name = server.id)],
    Array.isArray(typed.args) && [
      { commandLine: commandLine.replace('--acp', '--stdio') },
      [['args', 0]],
      (server) => (server.args[0] = '--stdio'),
    ],
    Array.isArray(typed.args) && [
      { commandLine: commandLine.replace(' 1.10', '') },
      [['args', 1]],
      (server) => server.args.splice(1, 1),
    ],
    Array.isArray(typed.args) && [
      { commandLine: commandLine.replace('--acp', '-v --acp') },
      [['args', 9]],
      (server) => server.args.unshift('-v'),
    ],
    typed.env && [{ env: { A: value } }, [['env', placeOf(typed.env, 'A')]], (server) => (server.env.A = value)],
    typed.env && [
      { env: { A: null } },
      [within(typed.env, ['env'], placeOf(typed.env, 'A'), true)],
      (server) => delete server.env.A,
    ],
    typed.models && [
      { models: models.slice(1) },
      [within(typed.models, ['models'], 0, true)],
      (server) => server.models.shift(),
    ],
    typed.models && [{ models: [] }, [['models']], (server) => (server.models = [])],
    typed.customModels && [
      { customModels: customModels.with(0, { id: 'mine', name: value }) },
      [['customModels', 0, 'name']],
      (server) => (server.customModels[0].name = value),
    ],
    web && [
      { mcpServers: mcp({ web: { name: 'site' } }) },
      [Array.isArray(typed.mcpServers) ? [...mcpPath(0), 'name'] : mcpPath(0)],
      (server) => (server.mcpServers[0].name = 'site'),
    ],
    web && [
      { mcpServers: mcp({ web: { secrets: { A: value } } }) },
      [[...mcpPath(0), 'headers', placeOf(web.headers, 'A')]],
      (server) => (server.mcpServers[0].headers.A = value),
    ],
    web && [{ mcpServers: mcp({ local: null }) }, [mcpPath(1)], (server) => server.mcpServers.pop()],
    web && [
      { mcpServers: mcp({ web: null, local: { secrets: { NEW: value } } }) },
      [mcpPath(0), [...mcpPath(1), 'env', 'NEW']],
      (server) => server.mcpServers.shift() && (server.mcpServers[0].env.NEW = value),
    ],
  ].filter(Boolean)
}

const startsWith = (path, start) => start.every((key, index) => path[index] === key)

test('a random edit changes only its own lines, keeps every comment line, and means only what it says', async () => {
  let text, sections
  const storage = {
    layers: () => ({ user: sections.acp }),
    async update(change) {
      const patched = patchYaml(text, sections, { ...sections, acp: change(sections.acp) })
      if (typeof patched !== 'string') throw new Error(patched.fault.en)
      text = patched
    },
  }
  const provider = createProvider({ spawn: scriptedSpawn() })
  onTestFinished(() => provider.close())
  const page = pageOf(createManager({ provider, storage, directory: scratchFolder() }))
  const outcomes = { saved: 0, refused: 0 }
  const awkward = fc.constantFrom(
    'plain',
    '007',
    'true',
    'a: b',
    'a #b',
    "it's",
    '"so"',
    '[x], {y}',
    '*z',
    '中文',
    'C:\\new',
    '-',
  )
  const choices = fc.noBias(fc.array(fc.nat(), { minLength: 1000, maxLength: 1000 }))
  const property = fc.asyncProperty(choices, awkward, async (numbers, value) => {
    const random = (below) => numbers.pop() % below
    const { lines, text: before } = randomSettings(random)
    text = before
    sections = sectionsOf(before)
    provider.configure(sections.acp)

    const id = ['first', 'short', 'last'][random(3)]
    const expected = meaningOf(sections)
    const tab = await page.openTab(id)
    const edits = possibleEdits(tab, Object(sections.acp.servers[id]), value)
    const [edit, paths = [[]], affect] = edits[random(edits.length + 3)] ?? []
    if (edit) affect(expected[id])
    else delete expected[id]
    const failure = await (edit ? tab.save(edit) : page.backend.remove(id)).catch((error) => error)

    const isShared = id === 'first' && before.includes('&keys') && (!edit || edit.env)
    outcomes[isShared ? 'refused' : 'saved']++
    if (isShared)
      return void expect([failure?.message, text]).toEqual([expect.stringContaining('the anchor &keys'), before])
    expect(failure, before).toBeUndefined()
    const saved = sectionsOf(text)
    expect(saved, `${before}\n---\n${text}`).toBeDefined()
    expect(meaningOf(saved), `${before}\n---\n${text}`).toEqual(expected)
    expect({ ...saved, acp: null }).toEqual({ ...sections, acp: null })

    const edited = paths.map((path) => [id, ...path])
    const isInEdit = ({ path, opens }) =>
      edited.some((place) =>
        path ? startsWith(place, path) || startsWith(path, place) : opens && startsWith(opens, place),
      )
    const after = text.replace('\uFEFF', '').split(before.includes('\r\n') ? '\r\n' : '\n')
    let position = 0
    for (const line of lines.filter((each) => each.text !== '' && !isInEdit(each))) {
      position = after.indexOf(line.text, position) + 1
      if (position === 0) expect(text, `"${line.text}" after ${JSON.stringify(edit)} of ${id}`).toBe(before)
    }
    expect(text.startsWith('\uFEFF')).toBe(before.startsWith('\uFEFF'))
  })
  await fc.assert(property, {
    seed: 1,
    numRuns: 200,
    endOnFailure: true,
  })
  expect(outcomes.refused).toBeGreaterThan(0)
  expect(outcomes.saved).toBeGreaterThan(outcomes.refused * 10)
})
