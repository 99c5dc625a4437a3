import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { RpcMessage } from './peer.ts'
import type { AgentHost } from './types.ts'

const RECEIVED = 'received.jsonl'

/** Hosts an agent in the current process. With a `stateDir`, its sessions and what it receives are kept there. */
export function processHost(stateDir?: string): AgentHost {
  const { stdin, stdout, stderr, env } = process
  const exit = (code: number): void => void stdout.write('', () => stderr.write('', () => process.exit(code)))
  const streams = { stdin, stdout, stderr, env, exit }
  if (!stateDir) return { ...streams, store: new Map(), record() {} }

  mkdirSync(stateDir, { recursive: true })
  const fileOf = (id: string): string => join(stateDir, `session-${encodeURIComponent(id)}.json`)
  return {
    ...streams,
    store: {
      get: (id) => (existsSync(fileOf(id)) ? JSON.parse(readFileSync(fileOf(id), 'utf8')) : undefined),
      set: (id, session) => writeFileSync(fileOf(id), JSON.stringify(session)),
      delete: (id) => rmSync(fileOf(id), { force: true }),
      values: () =>
        readdirSync(stateDir)
          .filter((name) => name.startsWith('session-'))
          .map((name) => JSON.parse(readFileSync(join(stateDir, name), 'utf8'))),
    },
    record: (message) =>
      appendFileSync(join(stateDir, RECEIVED), `${JSON.stringify({ pid: process.pid, ...message })}\n`),
  }
}

/** What the agent processes with this `stateDir` have received so far, optionally for one method. */
export function readReceived(stateDir: string, method?: string): (RpcMessage & { pid: number })[] {
  const file = join(stateDir, RECEIVED)
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []
  return lines.map((line) => JSON.parse(line)).filter((message) => !method || message.method === method)
}
