import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { splitCommandLine } from './split-command-line.ts'

const dir = mkdtempSync(join(tmpdir(), 'command-line-'))
mkdirSync(join(dir, "Ann's Apps"))
for (const file of ["Ann's Apps/my agent", 'plain', 'twin', 'twin b']) writeFileSync(join(dir, file), '')
afterAll(() => rmSync(dir, { recursive: true }))

test.each([
  ['  npx  -y\t@scope/agent@1 --acp ', ['npx', '-y', '@scope/agent@1', '--acp']],
  ['agent --name "a b" \'c "d"\' --x="e f" ""', ['agent', '--name', 'a b', 'c "d"', '--x=e f', '']],
  ['agent \\\n  --acp', ['agent', '--acp']],
  ['agent "|" "say \\"hi\\""', ['agent', '|', 'say "hi"']],
  ['"/opt/My Agent" acp', ['/opt/My Agent', 'acp']],
  ['/opt/My\\ Agent acp', ['/opt/My Agent', 'acp']],
  ['/opt/My Agent/run', ['/opt/My Agent/run']],
  ['/opt/My Agent/run --acp', ['/opt/My Agent/run', '--acp']],
  ['/opt/node /opt/agent.js', ['/opt/node', '/opt/agent.js']],
  ["C:\\Users\\O'Neil\\agent.exe", ["C:\\Users\\O'Neil\\agent.exe"]],
  ['C:\\Program Files (x86)\\node\\npx.cmd -y a', ['C:\\Program Files (x86)\\node\\npx.cmd', '-y', 'a']],
  ['"C:\\My Tools\\a.exe" --dir "C:\\x y\\" D:\\ z', ['C:\\My Tools\\a.exe', '--dir', 'C:\\x y\\', 'D:\\', 'z']],
  ['node \\\\host\\share\\agent.js', ['node', '\\\\host\\share\\agent.js']],
  [`${dir}/Ann's Apps/my agent`, [`${dir}/Ann's Apps/my agent`]],
  [`${dir}/Ann's Apps/my agent acp`, [`${dir}/Ann's Apps/my agent`, 'acp']],
  ['./plain acp/v1', ['./plain', 'acp/v1']],
])('splits %s', (line, [command, ...args]) => {
  expect(splitCommandLine(line, dir)).toEqual({ command, args })
})

test.each([
  ['', 'is empty'],
  ['agent "open', 'never closed'],
  ['agent “curly quotes”', 'typographic quote'],
  ['cd app && agent', '"&&", but no shell'],
  ['API_KEY=hunter2 agent', 'starts by setting API_KEY'],
  ['/opt/not-installed acp', 'Put the path in quotes'],
  ['./twin b c', 'Put the path in quotes'],
  ['x'.repeat(40_000), 'longer than'],
])('refuses line %#', (line, cause) => {
  const result = splitCommandLine(line, dir)
  expect(result).toEqual({ problem: expect.stringContaining(cause), text: expect.anything() })
  expect(result.problem).not.toContain('hunter2')
})
