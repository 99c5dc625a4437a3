import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir, totalmem, type } from 'node:os'
import { join } from 'node:path'
import { boot } from './rows/boot.ts'
import { firstText, idle } from './rows/conversations.ts'
import { flood, paced } from './rows/headless.ts'
import { latency } from './rows/latency.ts'
import { oneTurn } from './rows/one-turn.ts'
import { scale } from './rows/scale.ts'
import { npx, sandbox } from './rows/start.ts'
import { stream } from './rows/stream.ts'
import { tools } from './rows/tools.ts'
import { CHOSEN_ROWS, QUICK } from './support/options.ts'
import { HEADER, toMarkdown } from './support/table.ts'

const ROWS = new Map(
  Object.entries({
    'first-text': firstText,
    npx,
    sandbox,
    'one-turn': oneTurn,
    paced,
    tools,
    idle,
    boot,
    latency,
    stream,
    flood,
    scale,
  }),
)

const names = CHOSEN_ROWS.length > 0 ? CHOSEN_ROWS : [...ROWS.keys()]
if (!names.every((name) => ROWS.has(name))) {
  console.error(`Usage: pnpm bench [--quick] [${[...ROWS.keys()].join('] [')}]`)
  process.exit(2)
}

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-llm-acp-bench-')))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))
process.on('SIGINT', () => process.exit(130))
// Agents inherit this environment, and must get none of the user's keys or settings.
for (const name of Object.keys(process.env)) {
  if (!['PATH', 'HOME', 'XDG_CACHE_HOME', 'E2E_DSH', 'CHROMIUM'].includes(name)) delete process.env[name]
}

const load = loadavg()[0]!.toFixed(1)
console.log(HEADER)
const durations: string[] = []
for (const name of names) {
  const start = performance.now()
  try {
    for (const line of await ROWS.get(name)!(mkdtempSync(join(scratch, name)))) console.log(toMarkdown(line))
  } catch (error) {
    console.error(`The row ${name} failed:`, error)
    process.exitCode = 1
  }
  durations.push(`${name} ${Math.round((performance.now() - start) / 1000)}`)
}
console.log(
  `\n${cpus().length} cores of ${cpus()[0]!.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}, ` +
    `Node.js ${process.versions.node}. Load average at the start: ${load}. The run took ${Math.round(process.uptime())} s (${durations.join(', ')}).` +
    (QUICK ? ' It was a quick run, whose figures mean little.' : ''),
)
// A row that failed may have left a server open.
process.exit()
