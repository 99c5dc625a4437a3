export interface Line {
  work: string
  ours: string
  comparedWith: string
  result: string
  /** Absent on a line that is only for information. */
  target?: { text: string; met: boolean }
}

/** Measures one row of the table. `scratch` is an empty folder. */
export type Row = (scratch: string) => Promise<Line[]>

export const count = (value: number): string => value.toLocaleString('en')

export function amount(value: number, unit: string): string {
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`
}

export function ratioLine(
  work: string,
  { ours, base, baseName, unit, limit }: { ours: number; base: number; baseName: string; unit: string; limit?: number },
): Line {
  const ratio = ours / base
  return {
    work,
    ours: amount(ours, unit),
    comparedWith: `${baseName}: ${amount(base, unit)}`,
    result: `${ratio.toFixed(2)}×`,
    target: limit === undefined ? undefined : { text: `≤ ${limit}×`, met: ratio <= limit },
  }
}

export const HEADER = '| Work | Ours | Compared with | Result | Target |\n|---|--:|---|--:|---|'

export function toMarkdown({ work, ours, comparedWith, result, target }: Line): string {
  const verdict = target ? `${target.text}, ${target.met ? 'met' : '**missed**'}` : ''
  return `| ${[work, ours, comparedWith, result, verdict].join(' | ')} |`
}
