import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir, totalmem, type } from 'node:os'
import { join } from 'node:path'
import { boot } from './rows/boot.ts'
import { headless } from './rows/headless.ts'
import { latency } from './rows/latency.ts'
import { scale } from './rows/scale.ts'
import { stream } from './rows/stream.ts'
import { HEADER, toMarkdown } from './support/table.ts'

const ROWS = new Map(Object.entries({ stream, headless, boot, latency, scale }))

const names = process.argv.length > 2 ? process.argv.slice(2) : [...ROWS.keys()]
if (!names.every((name) => ROWS.has(name))) {
  console.error(`Usage: pnpm bench [${[...ROWS.keys()].join('] [')}]`)
  process.exit(2)
}

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-llm-acp-bench-')))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))
process.on('SIGINT', () => process.exit(130))
// Agents inherit this environment, and must get none of the user's keys or settings.
for (const name of Object.keys(process.env)) {
  if (!['PATH', 'HOME', 'XDG_CACHE_HOME', 'E2E_DSH'].includes(name)) delete process.env[name]
}

const load = loadavg()[0]!.toFixed(1)
console.log(HEADER)
for (const name of names) {
  for (const line of await ROWS.get(name)!(mkdtempSync(join(scratch, name)))) console.log(toMarkdown(line))
}
console.log(
  `\n${cpus().length} cores of ${cpus()[0]!.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}, ` +
    `Node.js ${process.versions.node}. Load average at the start: ${load}. The run took ${Math.round(process.uptime())} s.`,
)
