import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import xterm from '@xterm/headless'
import { onTestFinished } from 'vitest'
import { killAllWith } from '../support/processes.ts'
import { until } from '../support/until.ts'

const SIZE = { cols: 200, rows: 100 }
const REPEAT_MS = 200

export interface Terminal {
  screen(): string
  /** Waits for a condition. A failure shows the screen. */
  until(what: string, check: () => unknown): Promise<void>
  /** Presses the keys until they have had their effect, since a program drops those that come before it listens. */
  press(keys: string, what: string, check: () => unknown): Promise<void>
  hasExited(): boolean
}

/** Runs a shell line in a pseudo-terminal. An emulator draws the screen and answers the queries that programs wait on. */
export function openTerminal(line: string, env: Record<string, string>): Terminal {
  const id = randomUUID()
  const emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true })
  const sized = `stty cols ${SIZE.cols} rows ${SIZE.rows}; ${line}`
  const child = spawn('script', ['--quiet', '--return', '--command', sized, '/dev/null'], {
    cwd: env.HOME,
    env: { ...env, SHELL: '/bin/bash', TERM: 'xterm-256color', LANG: 'C.UTF-8', E2E_TERMINAL: id },
  })
  for (const output of [child.stdout, child.stderr]) output.on('data', (bytes: Buffer) => emulator.write(bytes))
  // A program may exit with keys still on their way.
  child.stdin.on('error', () => {})
  const type = (keys: string): void => void child.stdin.write(keys)
  emulator.onData(type)
  onTestFinished(() => killAllWith(`E2E_TERMINAL=${id}`))

  function screen(): string {
    const { active } = emulator.buffer
    const rows = Array.from({ length: active.length }, (_, row) => active.getLine(row)!.translateToString(true))
    return rows.filter((row) => row.trim()).join('\n')
  }

  async function untilShowing(what: string, check: () => unknown): Promise<void> {
    await until(what, check).catch((error: Error) => {
      throw new Error(`${error.message}\nThe terminal shows:\n${screen()}`, { cause: error })
    })
  }

  async function press(keys: string, what: string, check: () => unknown): Promise<void> {
    type(keys)
    const repeating = setInterval(() => check() || type(keys), REPEAT_MS)
    await untilShowing(what, check).finally(() => clearInterval(repeating))
  }

  return { screen, until: untilShowing, press, hasExited: () => child.exitCode !== null }
}
