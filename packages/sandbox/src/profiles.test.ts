import { mkdtempSync, rmSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { PROFILES } from './profiles.ts'

const rules = [
  { path: '/work/a "b"\\c', writable: true },
  { path: '/home/me/.acme', writable: true },
  { path: '/home/me/.acme/agent/hooks', writable: false },
]

test('the Seatbelt profile denies all writes, then allows the policy, with paths quoted and exceptions last', () => {
  const [flag, profile] = PROFILES.seatbelt(rules)
  expect(flag).toBe('-p')
  expect(profile.split(/ (?=\((?:allow|deny) )/)).toEqual([
    '(version 1)',
    '(allow default)',
    '(deny file-write*)',
    '(allow file-write* (literal "/dev/null"))',
    '(allow file-write* (literal "/dev/tty") (literal "/dev/ptmx") (regex #"^/dev/(ttys|fd/)[0-9]+$"))',
    String.raw`(allow file-write* (subpath "/work/a \"b\"\\c"))`,
    '(allow file-write* (subpath "/home/me/.acme"))',
    '(deny file-write* (subpath "/home/me/.acme/agent/hooks"))',
    '(deny file-write-unlink (literal "/home/me/.acme/agent"))',
  ])
})

test('Landlock is granted the writable paths alone', () => {
  expect(PROFILES.landlock(rules).slice(-4)).toEqual(['--rw', rules[0].path, '--rw', rules[1].path])
})

test.skipIf(process.platform === 'win32')('only an empty /tmp has the folders of its programs mounted back', () => {
  const folder = mkdtempSync('/tmp/acp-program-')
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const programs = [`${folder}/bin/agent`]
  expect(PROFILES.bubblewrap([], { ownTmp: true, programs }).join(' ')).toContain(
    `--tmpfs /tmp --ro-bind ${folder} ${folder} --dev`,
  )
  expect(PROFILES.bubblewrap([], { programs })).toEqual(PROFILES.bubblewrap([]))
  for (const profile of [PROFILES.landlock, PROFILES.seatbelt]) {
    expect(profile([], { ownTmp: true, programs })).toEqual(profile([]))
  }
})
