import { readFileSync, writeFileSync } from 'node:fs'
import { expect } from 'vitest'

const PAGE = new URL('../../docs/agents.md', import.meta.url)

const cellsOf = (line: string): string[] =>
  line.startsWith('|')
    ? line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim())
    : []

/** Fails unless a table of `docs/agents.md` has this result. With `E2E_WRITE_DOCS=1` it writes the result there instead. */
export function expectCell(row: string, column: string, result: string | boolean): void {
  const value = typeof result === 'string' ? result : result ? 'yes' : 'no'
  const lines = readFileSync(PAGE, 'utf8').split('\n')
  const header = lines.findIndex((line, at) => lines[at + 1]?.startsWith('| ---') && cellsOf(line).includes(column))
  const at = lines.findIndex((line, index) => index > header && cellsOf(line)[0] === row)
  expect(Math.min(header, at), `the place of "${row}" and "${column}" in docs/agents.md`).not.toBe(-1)

  const cells = cellsOf(lines[at])
  const index = cellsOf(lines[header]).indexOf(column)
  if (process.env.E2E_WRITE_DOCS)
    writeFileSync(PAGE, lines.with(at, `| ${cells.with(index, value).join(' | ')} |`).join('\n'))
  else expect(value, `"${row}" for ${column}, against docs/agents.md`).toBe(cells[index])
}
