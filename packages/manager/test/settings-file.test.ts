import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { replaceFile } from '../src/settings-file/replace-file.ts'
import { scratchFolder, setUp } from './set-up.ts'

vi.mock('node:fs', { spy: true })
const real = await vi.importActual<typeof fs>('node:fs')

test('a first server makes the file, and a short one keeps its comment when it grows', async () => {
  const { backend, edit, path, storage, text } = setUp(undefined)
  await backend.addCommand({ name: '', commandLine: 'agent --acp' })
  expect(text()).toBe(
    'acp:\n  servers:\n    agent:\n      name: agent\n      command: agent\n      args:\n        - --acp\n',
  )
  expect(fs.statSync(path).mode & 0o777).toBe(0o600)

  fs.writeFileSync(path, 'other: 1\nacp:\n  servers:\n    # old: old --acp\n    a: agent --acp # mine\n')
  storage.refresh()
  await edit('a', { name: 'A' })
  expect(text()).toContain('    a: # mine\n      command: agent --acp\n      name: A\n')
  await backend.remove('a')
  await storage.removeSection('other')
  expect(text()).toBe('acp:\n  servers: {}\n    # old: old --acp\n')
})

test.each([
  ['# only a comment', '# only a comment\nacp:\n  servers:\n    b:\n      name: b\n      command: b\n'],
  ['acp: # later\n', 'acp: # later\n  servers:\n    b:\n      name: b\n      command: b\n'],
  ['{}\n', '\nacp:\n  servers:\n    b:\n      name: b\n      command: b\n'],
  [
    'acp:\n  servers:\n    a:\n      command: >\n        a\n        # text\n# end\n',
    'acp:\n  servers:\n    a:\n      command: >\n        a\n        # text\n    b:\n      name: b\n      command: b\n# end\n',
  ],
])('a server is added to %j', async (before, after) => {
  const { backend, text } = setUp(before)
  await backend.addCommand({ name: '', commandLine: 'b' })
  expect(text()).toBe(after)
})

test('in a file with mixed line ends, a server is removed with its own line end and no more', async () => {
  const { backend, text } = setUp('acp:\r\n  servers:\n    a: agent\n    b: agent\n\n    c: agent\r\n')
  await backend.remove('b')
  expect(text()).toBe('acp:\r\n  servers:\n    a: agent\n\n    c: agent\r\n')
  await backend.remove('a')
  expect(text()).toBe('acp:\r\n  servers:\n\n    c: agent\r\n')
})

test.each([
  ['invalid YAML', (path) => fs.appendFileSync(path, '\tx: [\n'), 'is not valid YAML at line 4'],
  ['cut short by a CR', (path) => fs.appendFileSync(path, '# more\r    b: agent\r'), 'old Mac line ends'],
  ['read-only', (path) => fs.chmodSync(path, 0o444), 'is read-only'],
  ['not UTF-8', (path) => fs.appendFileSync(path, '# Zürich\n', 'latin1'), 'not UTF-8'],
])('a file that is %s is not saved, and the error says why', async (_, damage, cause) => {
  const { openTab, path } = setUp('acp:\n  servers:\n    a: agent\n')
  const tab = await openTab('a')
  damage(path)
  const before = fs.readFileSync(path)
  await expect(tab.save({ name: 'A' })).rejects.toMatchObject({
    code: 'SETTINGS_FILE',
    message: expect.stringContaining(cause),
  })
  expect(fs.readFileSync(path)).toEqual(before)
})

test("quoting waits for another writer's lock, and then starts from what that wrote", async () => {
  const folder = scratchFolder()
  const lock = join(folder, 'settings.yaml.lock')
  fs.writeFileSync(lock, '1\n')
  const { path, storage, text } = setUp('acp:\n  env: { ID: 007 }\n', { folder })
  expect(text()).toContain('ID: 007')
  fs.appendFileSync(path, 'theirs: 1\n')
  fs.rmSync(lock)
  storage.refresh()
  expect(text()).toBe("acp:\n  env: { ID: '007' }\ntheirs: 1\n")
})

const EDITORS = {
  'writes in place': (path) => () => real.writeFileSync(path, 'edited'),
  'renames a new file over it': (path) => () => {
    real.writeFileSync(`${path}~`, 'edited')
    real.renameSync(`${path}~`, path)
  },
  'has it open already': (path) => {
    const descriptor = real.openSync(path, 'r+')
    onTestFinished(() => real.closeSync(descriptor))
    return () => real.writeSync(descriptor, 'edited')
  },
}
const STEPS = [
  'existsSync',
  'realpathSync',
  'chmodSync',
  'renameSync',
  'readFileSync',
  'linkSync',
  'openSync',
  'rmSync',
]

test.each(Object.keys(EDITORS))(
  'an editor that %s keeps its edit, at whatever step of a save it comes',
  async (editor) => {
    for (const step of STEPS) {
      const folder = scratchFolder()
      const path = join(folder, 'settings.yaml')
      real.writeFileSync(path, 'seen')
      const saveInEditor = vi.fn(EDITORS[editor](path))
      vi.mocked(fs[step]).mockImplementationOnce((...args) => {
        saveInEditor()
        return real[step](...args)
      })
      await replaceFile(path, 'seen', 'quoted')
      expect(saveInEditor, step).toHaveBeenCalledOnce()
      expect([real.readFileSync(path, 'utf8'), ...real.readdirSync(folder)], step).toEqual(['edited', 'settings.yaml'])
    }
  },
)
