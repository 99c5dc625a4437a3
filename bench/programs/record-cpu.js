// Preloaded into dsh. Plain JavaScript, so that dsh pays for no type stripping.
import { writeFileSync } from 'node:fs'
import { isMainThread } from 'node:worker_threads'

if (isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage()
    writeFileSync(process.env.BENCH_CPU_FILE, `${(user + system) / 1000}`)
  })
}
