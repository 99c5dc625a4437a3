import { readdirSync, readFileSync } from 'node:fs'

/** The CPU time of a process's threads so far. Unlike the figure in `stat`, it is not rounded to 10 ms. */
export function cpuMsOf(pid: number): number {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((thread) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8')),
  )
  return nanoseconds.reduce((sum, each) => sum + each) / 1e6
}

/** The memory of some processes. With `Pss`, a page that several share counts once. */
export function memoryMbOf(processes: readonly { pid: number }[], figure: 'Rss' | 'Pss'): number {
  const pattern = new RegExp(String.raw`^${figure}:\s*(\d+)`, 'm')
  const kilobytes = processes.map(({ pid }) =>
    Number(pattern.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]),
  )
  return kilobytes.reduce((sum, each) => sum + each, 0) / 1024
}
