import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { endProcessesWith, gitFolderOf, mentionsDenial, openSandbox } from '@dsh-llm-acp/sandbox'
import { describe, expect, onTestFinished, test } from 'vitest'
import { PROFILES } from '../../packages/sandbox/src/profiles.ts'
import { installDsh } from '../support/fixtures.ts'
import { processesWith } from '../support/processes.ts'
import { until } from '../support/until.ts'
import { filesIn, LINUX_BACKENDS, only, scratch } from './scratch.ts'

async function runIn(backend, policy, cwd: string, script: string) {
  const { argv, env, dispose } = (await openSandbox(only(backend))).confine(['/bin/sh', '-c', script], policy)
  const base = { PATH: process.env.PATH, HOME: cwd }
  const result = spawnSync(argv[0], argv.slice(1), { cwd, env: { ...base, ...env }, encoding: 'utf8' })
  await dispose()
  return { ...result, temp: env.TMPDIR }
}

describe.each(LINUX_BACKENDS)('%s', (backend) => {
  test('lets a command write where the policy says and in its temp folder, and nowhere else', async () => {
    const at = scratch('work', 'other')
    writeFileSync(at('other/kept'), 'kept')
    symlinkSync(at('other'), at('work/link'))
    const refused = [
      'touch ../other/new',
      'touch link/new',
      ': > link/kept',
      'rm link/kept',
      'mv link/kept .',
      'ln link/kept hard',
    ]
    const script = `echo a > a; echo t > $TMPDIR/t; cat $TMPDIR/t link/kept; ${refused.map((line) => `(${line})`).join(';')}`
    const { stdout, stderr, temp } = await runIn(backend, { writable: [at('work')] }, at('work'), script)

    expect(stdout).toBe('t\nkept')
    expect(mentionsDenial(stderr, backend)).toBe(true)
    expect(filesIn(at('other'))).toEqual({ kept: 'kept' })
    expect(readFileSync(at('work/a'), 'utf8')).toBe('a\n')
    expect([at('work/hard'), temp].filter(existsSync)).toEqual([])
  })

  test('lets git commit in a worktree', async () => {
    const at = scratch()
    const git = 'git -c user.name=a -c user.email=a@example.com'
    const setUp = `git init -q main && cd main && ${git} commit -q --allow-empty -m one && git worktree add -q ../tree`
    execFileSync('/bin/sh', ['-c', setUp], { cwd: at(), env: { PATH: process.env.PATH, HOME: at() }, stdio: 'ignore' })
    const { writable, readOnly } = gitFolderOf(at('tree'))
    const script = `touch a && git add a && ${git} commit -qm two && git log --format=%s`
    const result = await runIn(backend, { writable: [at('tree'), ...writable], readOnly }, at('tree'), script)
    expect(result).toMatchObject({ stdout: 'two\none\n', status: 0 })
  })
})

test('bubblewrap keeps exceptions read-only, whether they exist or not, and at their paths', async () => {
  const at = scratch('state/agent')
  writeFileSync(at('state/agent/rules.json'), 'mine')
  const readOnly = ['agent/rules.json', 'hooks/', 'mcp.json'].map((path) => at(`state/${path}`))
  const script =
    'echo x > agent/rules.json; echo x > hooks/a; echo x > mcp.json; rm mcp.json; mv agent old; echo x > agent/log'
  await runIn('bubblewrap', { writable: [at('state')], readOnly }, at('state'), script)
  expect(filesIn(at('state'))).toEqual({
    'agent/rules.json': 'mine',
    'agent/log': 'x\n',
    'mcp.json': '{"mcpServers":{}}\n',
  })
})

test('bubblewrap leaves no user, not even root, the capability to change mounts', async () => {
  const { stdout } = await runIn('bubblewrap', { writable: [] }, scratch()(), 'grep CapEff /proc/self/status')
  const CAP_SYS_ADMIN = 1n << 21n
  expect(BigInt(`0x${stdout.split(/\s+/)[1]}`) & CAP_SYS_ADMIN).toBe(0n)
})

test("the Seatbelt profile is dsh's own, but for terminals", () => {
  const source = readFileSync(join(installDsh(), 'node_modules/@deepseek-ai/dsh-sandbox-local/lib/index.js'), 'utf8')
  const functions = source.match(/^function (sbplString|seatbeltProfileArgs)\([^]*?^}/gm).join('\n')
  const path = '/Users/me/a "b"\\c'
  const dshProfile = new Function('writableRoots', `${functions}\nreturn seatbeltProfileArgs()`)(() => [path])

  const [flag, profile] = PROFILES.seatbelt([{ path, writable: true }])
  expect([flag, profile.replace(/ \(allow file-write\* \(literal "\/dev\/tty"\).*?"\)\)(?= \(allow)/, '')]).toEqual(
    dshProfile,
  )
})

test("a command's jobs are told from the command, though a wrapper has put it in a session of its own", async () => {
  const at = scratch()
  const variable = `TAG=${at()}`
  const commands = () => processesWith(variable).map(({ command }) => command)
  const script = 'setsid sleep 601 & sleep 602 & wait'
  spawn('setsid', ['--fork', '--wait', 'sh', '-c', script], { cwd: at(), env: { PATH: process.env.PATH, TAG: at() } })
  onTestFinished(async () => void (await endProcessesWith(variable)))
  await until('both', () => ['sleep 601', 'sleep 602'].every((command) => commands().includes(command)))

  expect(await endProcessesWith(variable, { jobsIn: at(), orphansOnly: true })).toEqual([])
  expect(await endProcessesWith(variable, { jobsIn: at('other'), orphansOnly: false })).toEqual([])
  expect(await endProcessesWith(variable, { jobsIn: at(), orphansOnly: false })).toEqual(['sleep 601'])
  expect(commands()).toContain('sleep 602')
})

test('a program that is installed in /tmp runs with a /tmp of its own, and cannot change its folder', async () => {
  const folder = mkdtempSync('/tmp/dsh-llm-acp-program-')
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'run'), '#!/bin/sh\ntouch /tmp/own && echo ran; touch "$0.new"\n', { mode: 0o755 })
  const { stdout } = await runIn('bubblewrap', { writable: [], ownTmp: true }, '/', join(folder, 'run'))
  expect([stdout, Object.keys(filesIn(folder))]).toEqual(['ran\n', ['run']])
})
