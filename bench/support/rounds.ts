import { execFile } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { QUICK } from './options.ts'

export function quantile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(fraction * values.length)]!
}

/** Runs every contestant once a round, with a different one first each time, and gives the medians of their figures. */
export async function interleave<Name extends string, Sample extends Record<keyof Sample, number>>(
  rounds: number,
  contestants: Record<Name, () => Promise<Sample>>,
): Promise<Record<Name, Sample>> {
  const runs = Object.entries<() => Promise<Sample>>(contestants).map(([name, run]) => ({
    name,
    run,
    samples: [] as Sample[],
  }))
  for (let round = 0; round < (QUICK ? 1 : rounds); round++) {
    for (let place = 0; place < runs.length; place++) {
      const { run, samples } = runs[(round + place) % runs.length]!
      samples.push(await run())
    }
  }
  return Object.fromEntries(runs.map(({ name, samples }) => [name, medians(samples)])) as Record<Name, Sample>
}

function medians<Sample extends Record<keyof Sample, number>>(samples: Sample[]): Sample {
  const median = (figure: keyof Sample): number =>
    quantile(
      samples.map((sample) => sample[figure]),
      0.5,
    )
  const figures = Object.keys(samples[0]!) as (keyof Sample)[]
  return Object.fromEntries(figures.map((figure) => [figure, median(figure)])) as Sample
}

/** Runs one of `programs` in a fresh process, so that no contestant inherits another's heap or compiled code. */
export async function runProgram<Sample>(name: string, scratch: string, ...args: (string | number)[]): Promise<Sample> {
  const program = join(import.meta.dirname, `../programs/${name}.ts`)
  const cwd = mkdtempSync(join(scratch, name))
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', program, ...args.map(String)], { cwd })
  return JSON.parse(stdout)
}
