import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Readable, Writable } from 'node:stream'

export interface Launch {
  command: string
  args: string[]
  env?: Record<string, string>
  /** Only `provider` has a sandbox. */
  sandbox?: 'always' | 'off'
}

/** One conversation with one agent. */
export interface Client {
  prompt(text: string, onText: (text: string) => void): Promise<void>
  close(): Promise<void>
}

export type Connect = (launch: Launch, cwd: string) => Promise<Client>

export function spawnAgent(
  { command, args, env }: Launch,
  cwd: string,
): { stdin: Writable; stdout: Readable; close(): Promise<void> } {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ['pipe', 'pipe', 'ignore'] })
  const exited = once(child, 'exit')
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    async close() {
      child.stdin.end()
      await exited
    },
  }
}
