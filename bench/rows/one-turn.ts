import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { installFixture } from '../../e2e/support/fixtures.ts'
import { BENCH_AGENT } from '../support/bench-agent.ts'
import { installBuilt } from '../support/install-built.ts'
import { interleave } from '../support/rounds.ts'
import { ratioLine, type Row } from '../support/table.ts'

const ROUNDS = 9

/** A whole program, from its start to its exit, on the libraries as they are published. */
export const oneTurn: Row = async (scratch) => {
  await installBuilt('provider', scratch)
  symlinkSync(join(installFixture('acpx'), 'node_modules/acpx'), join(scratch, 'node_modules/acpx'))

  const contestant = (name: string) => {
    const program = join(scratch, `${name}.mjs`)
    cpSync(join(import.meta.dirname, `../programs/one-turn-${name}.js`), program)
    return async () => {
      const cwd = mkdtempSync(join(scratch, 'workspace-'))
      const start = performance.now()
      const options = { cwd, env: { ...process.env, HOME: cwd } }
      const { stdout } = await promisify(execFile)(process.execPath, [program, JSON.stringify(BENCH_AGENT)], options)
      assert.equal(stdout, '0 1 2 ')
      return { ms: performance.now() - start }
    }
  }
  const { ours, base } = await interleave(ROUNDS, { ours: contestant('provider'), base: contestant('acpx') })
  const work = 'One turn from a new process, through the libraries'
  return [ratioLine(work, { ours: ours.ms, base: base.ms, baseName: "acpx's runtime", unit: 'ms', limit: 0.4 })]
}
