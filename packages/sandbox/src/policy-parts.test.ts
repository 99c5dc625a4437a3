import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { blockedPath, gitFolderOf, openSandbox, realPathOf, stateOf } from './index.ts'
import { PROFILES } from './profiles.ts'
import { createMissing, isWritable, rulesOf } from './write-policy.ts'

let home: string
beforeEach(() => void (home = realpathSync(mkdtempSync(join(tmpdir(), 'sandbox-')))))
afterEach(() => rmSync(home, { recursive: true }))
const at = (path: string) => join(home, path)
const folders = (...paths: string[]) => paths.forEach((path) => mkdirSync(at(path), { recursive: true }))

test('without a backend there is no sandbox to confine a command with', async () => {
  await expect(openSandbox({ backends: [] })).rejects.toMatchObject({ code: 'NO_SANDBOX' })
  const broken = { backends: ['landlock'], landlockLauncher: () => at('missing') } as const
  await expect(openSandbox(broken)).rejects.toMatchObject({ code: 'NO_SANDBOX' })
})

describe('a policy', () => {
  const mayWrite = (policy, path) => isWritable(rulesOf(policy), realPathOf(path))

  test('is decided by the innermost path, after links', () => {
    folders('work', 'other')
    symlinkSync(at('other'), at('work/link'))
    const policy = { writable: [at('work'), at('work/hooks/mine')], readOnly: [at('work/hooks/')] }
    const paths = ['work/new/a', 'work/hooks/a', 'work/hooks/mine/a', 'work/link/a', 'work-twin/a']
    expect(paths.filter((path) => mayWrite(policy, at(path)))).toEqual(['work/new/a', 'work/hooks/mine/a'])
  })

  test('is not widened by a link that lies in a writable folder', () => {
    folders('work', 'other')
    symlinkSync(at('other'), at('work/build'))
    expect(mayWrite({ writable: [at('work'), at('work/build')] }, at('other/a'))).toBe(false)
  })

  test('keeps the target of a linked exception read-only, even a missing one, and under Seatbelt the link', () => {
    folders('state', 'dotfiles')
    symlinkSync('../dotfiles/settings.json', at('state/settings.json'))
    const policy = { writable: [at('state'), at('dotfiles')], readOnly: [at('state/settings.json')] }
    const rules = rulesOf(policy)
    createMissing(rules, policy)
    expect(readFileSync(at('state/settings.json'), 'utf8')).toBe('{}\n')
    expect(mayWrite(policy, at('dotfiles/settings.json'))).toBe(false)
    expect(PROFILES.bubblewrap(rules)).not.toContain(at('state/settings.json'))
    const seatbelt = PROFILES.seatbelt(rulesOf({ ...policy, writable: [at('state')] }))
    expect(seatbelt[1]).toContain(`(deny file-write* (subpath "${at('state/settings.json')}"))`)
  })

  test.each([
    ['settings.json', '{}\n'],
    ['mcp.json', '{"mcpServers":{}}\n'],
    ['acme_mcp_settings.json', '{"mcpServers":{}}\n'],
    ['lsp-config.json', '{"lspServers":{}}\n'],
    ['mcp.toml', ''],
  ])('gives a missing %s the stand-in %j', (name, content) => {
    const policy = { writable: [at('mcp')], readOnly: [at(`mcp/${name}`)] }
    createMissing(rulesOf(policy), policy)
    expect(readFileSync(at(`mcp/${name}`), 'utf8')).toBe(content)
  })

  test('refuses a relative path', () => {
    expect(() => mayWrite({ writable: ['work'] }, at('a'))).toThrow('relative path "work"')
  })
})

describe('the state of an agent', () => {
  const guessed = (...names: string[]) =>
    stateOf({ names, env: { HOME: home } }).writable.map((path) => relative(home, path))

  test.each([
    ['@moonshot-ai/kimi-code@2.1.0', '.kimi-code'],
    ['/usr/bin/pi-acp', '.pi'],
    ['acme-cli==1.2', '.config/acme'],
    ['acme.exe', '.local/share/acme'],
  ])('%s is found in %s', (name, folder) => {
    folders(folder, '.other')
    expect(guessed(name)).toEqual([folder])
  })

  test('that has never run is given folders under its shortest name', () => {
    expect(guessed('index.js', 'acme-acp')).toEqual(expect.arrayContaining(['.acme', '.config/acme']))
  })

  test.each(['ssh', 'ssh-agent', 'local', 'config', 'bashrc', 'docker', 'dsh', 'git', 'aws-cli', '..', '.', ''])(
    'named "%s" opens no folder that others use',
    (name) => {
      const others = ['.ssh', '.local', '.config', '.bashrc', '.docker', '.dsh', '.config/git', '.aws', '']
      folders(...others)
      expect(guessed(name).filter((folder) => others.includes(folder))).toEqual([])
    },
  )

  test('is never a file, nor a link to a shared or private folder', () => {
    folders('.ssh', '.local/bin')
    writeFileSync(at('.one'), '')
    symlinkSync(at('.ssh'), at('.two'))
    symlinkSync(at('.local'), at('.three'))
    symlinkSync(home, at('.four'))
    expect(guessed('one', 'two', 'three', 'four')).toEqual([])
  })

  test("is not another agent's, though its server is named after that one's model", () => {
    folders('.config/goose', '.claude')
    expect(guessed('goose', 'claude')).toEqual(['.config/goose'])
  })

  test("gets no empty `.env`, which the agent would read in place of the user's `~/.env`", () => {
    const query = { names: [], known: { folders: ['.acme'], readOnly: ['.acme/.env'] }, env: { HOME: home } }
    folders('.acme')
    expect(stateOf(query).readOnly).toEqual([])
    writeFileSync(at('.acme/.env'), 'A=b')
    expect(stateOf(query).readOnly).toEqual([at('.acme/.env')])
  })

  test('has a former folder only if that exists', () => {
    const known = { folders: ['.acme'], formerFolders: ['.old'], readOnly: ['.acme/a.toml', '.old/a.toml'] }
    const state = () => stateOf({ names: [], known, env: { HOME: home } })
    expect(state()).toEqual({ writable: [at('.acme')], readOnly: [at('.acme/a.toml')] })
    folders('.old')
    expect(state()).toEqual({ writable: ['.acme', '.old'].map(at), readOnly: known.readOnly.map(at) })
  })

  test('moves with its own variable and the XDG ones, and keeps its programs read-only', () => {
    const known = {
      folders: ['.acme', '.acme.json', '.config/acme', '.cache/acme'],
      variable: 'ACME_HOME',
      readOnly: ['.acme/hooks/', '.config/acme/rules.json'],
    }
    const env = { HOME: home, ACME_HOME: '/moved', XDG_CONFIG_HOME: '/xdg', PATH: '/usr/bin:/moved/bin' }
    expect(stateOf({ names: [], known, env })).toEqual({
      writable: ['/moved', '/xdg/acme'],
      readOnly: ['/moved/hooks/', '/xdg/acme/rules.json', '/moved/bin/'],
    })
  })
})

describe('the git folder', () => {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      cwd: home,
      env: { PATH: process.env.PATH, HOME: home },
      stdio: 'ignore',
    })
  beforeEach(() => {
    git('init', 'main')
    git('-C', 'main', 'commit', '--allow-empty', '-m', 'first')
  })

  test('is added for a worktree and a subfolder, without its hooks and config', () => {
    git('-C', 'main', 'worktree', 'add', at('tree'))
    folders('main/sub')
    const expected = { writable: [at('main/.git')], readOnly: [at('main/.git/hooks/'), at('main/.git/config')] }
    expect(gitFolderOf(at('tree'))).toEqual(expected)
    expect(gitFolderOf(at('main/sub'))).toEqual(expected)
    expect(gitFolderOf(at('main')).writable).toEqual([])
  })

  test("keeps its submodules' hooks and config read-only, however deep they lie", () => {
    git('-C', 'main', 'worktree', 'add', at('tree'))
    const modules = ['modules/libs/a', 'modules/libs/a/modules/b', 'worktrees/tree/modules/c']
    for (const module of modules) git('init', '--bare', `main/.git/${module}`)
    const expected = ['', ...modules].flatMap((module) =>
      ['hooks/', 'config'].map((name) => join(home, 'main/.git', module, name)),
    )
    expect(gitFolderOf(at('tree')).readOnly).toEqual(expected)
  })

  test('is not that of a home folder which is kept in git', () => {
    folders('main/notes')
    expect(gitFolderOf(at('main/notes'), { HOME: at('main') }).writable).toEqual([])
  })

  test('is not taken from a `.git` that names a folder which does not point back', () => {
    git('-C', 'main', 'worktree', 'add', at('tree'))
    folders('a', 'b', 'c')
    writeFileSync(at('a/.git'), `gitdir: ${at('main/.git')}\n`)
    writeFileSync(at('b/.git'), `gitdir: ${at('main/.git/worktrees/tree')}\n`)
    symlinkSync(at('main/.git'), at('c/.git'))
    expect(['a', 'b', 'c'].flatMap((folder) => gitFolderOf(at(folder)).writable)).toEqual([])
  })
})

test.each([
  ["Error: EROFS: read-only file system, mkdir '~/.acme/logs/today'", '.acme'],
  ["OSError: [Errno 30] Read-only file system: '~/.local/share/acme/db'", '.local/share/acme'],
  ['open ~/.acme.json: read-only file system', '.acme.json'],
  ["EROFS: read-only file system, open '~/.ssh/known_hosts'", undefined],
  ["EROFS: read-only file system, open '~/.local/bin/acme'", undefined],
  ["EROFS: read-only file system, open '~/.zshrc'", undefined],
  ["EROFS: read-only file system, mkdir '~/.config'", undefined],
  ["EROFS: read-only file system, open '~/.acme/..'", undefined],
  ["ENOENT: no such file or directory, mkdir '~/.acme/extensions'", '.acme'],
  ["ENOENT: no such file, open '~/.acme/a'", undefined],
])('"%s" names %s', (line, expected) => {
  const output = `starting\n${line.replace('~', home)}\n    at main (/opt/acme/main.js:1:1)`
  expect(blockedPath(output, 'bubblewrap', { HOME: home })).toBe(expected && at(expected))
})
