import { readFileSync, writeFileSync } from 'node:fs'

export interface Cost {
  cpuMs: number
  /** How far the peak of resident memory rose above the level at the start. */
  memoryMb: number
}

/** What `work` costs this process, on all its threads. */
export async function measure(work: () => Promise<unknown>): Promise<Cost> {
  gc!()
  // Resets the kernel's record of the peak.
  writeFileSync('/proc/self/clear_refs', '5')
  const memory = memoryMb('self', 'VmRSS')
  const start = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(start)
  return { cpuMs: (user + system) / 1000, memoryMb: memoryMb('self', 'VmHWM') - memory }
}

export function memoryMb(pid: number | 'self', field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(status)![1]) / 1024
}
