import { execFileSync, spawn, type ChildProcessByStdio } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { binOf, installDsh, REPOSITORY } from '../../e2e/support/fixtures.ts'
import { relabelDsh } from '../../e2e/support/relabel-dsh.ts'
import type { Json } from '../../e2e/support/transcript.ts'
import { BENCH_AGENT } from './bench-agent.ts'

export const DEEPSEEK_NAME = "dsh's DeepSeek provider"

export interface DshOptions {
  profile: 'web' | 'headless'
  /** How many servers the plugin has. The first is the default model. With none, the plugin is not installed. */
  servers: number
  env?: Record<string, string>
}

export interface Dsh {
  home: string
  workspace: string
  start(args: string[], nodeArgs?: string[]): ChildProcessByStdio<null, Readable, null>
}

/** Real dsh in a home of its own, with its defaults: unlike in the tests, its invariants are off. */
export function setUpDsh(home: string, { profile, servers: count, env: extraEnv }: DshOptions): Dsh {
  const dsh = realpathSync(binOf(installDsh(), 'dsh'))
  const workspace = join(home, 'workspace')
  // dsh passes no DSH_ variable on, so HOME is what marks its children.
  const env = { PATH: process.env.PATH, HOME: home, DSH_HOME: home, DSH_TELEMETRY_MODE: 'DISABLED', ...extraEnv }
  const servers = Object.fromEntries(Array.from({ length: count }, (_, index) => [`agent-${index}`, BENCH_AGENT]))
  const settings = count
    ? { 'agent-default-model': { provider: 'acp-agent-0', model: 'default' }, 'llm-acp': { servers } }
    : { 'agent-default-model': { provider: 'deepseek-official', model: 'deepseek-v4-flash' } }
  mkdirSync(workspace, { recursive: true })
  writeFileSync(join(home, 'settings.yaml'), JSON.stringify(settings))
  if (count) {
    const add = ['plugin', '--profile', profile, 'add', join(REPOSITORY, 'apps/dsh-llm-acp')]
    execFileSync(dsh, add, { cwd: workspace, env, stdio: 'pipe' })
    // The plugin then draws its own cards, as it does on every newer dsh.
    relabelDsh(join(home, 'profiles', profile), installDsh())
  }
  return {
    home,
    workspace,
    start: (args, nodeArgs = []) =>
      spawn(process.execPath, [...nodeArgs, dsh, '--profile', profile, ...args], {
        cwd: workspace,
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
      }),
  }
}

export interface Web {
  url: string
  pid: number
  call(method: string, payload?: object): Promise<Json>
}

/** Runs `work` as soon as `dsh web` has printed its address, and then stops it. */
export async function withWeb<T>(dsh: Dsh, work: (web: Web) => Promise<T>): Promise<T> {
  const child = dsh.start(['--no-open', '--port', '0'])
  const exited = once(child, 'exit')
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const url = /^dsh web: (http\S+)/.exec(line)?.[1]
      if (url) return await work({ url, pid: child.pid!, call: (method, payload) => call(url, method, payload) })
    }
    throw new Error('dsh exited before it served its page.')
  } finally {
    child.kill()
    await exited
  }
}

async function call(url: string, method: string, payload: object = {}): Promise<Json> {
  const response = await fetch(new URL(`/api/${method}`, url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
  })
  const { result }: Json = await response.json()
  if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
  return result.value
}
