import { execFile, type ExecFileOptions } from 'node:child_process'
import { promisify } from 'node:util'

/** Runs a program to its end and returns its stdout. A failure carries all that it printed. */
export async function run(
  cwd: string,
  [command, ...args]: [string, ...string[]],
  { input, ...options }: ExecFileOptions & { input?: string } = {},
): Promise<string> {
  const running = promisify(execFile)(command, args, { cwd, timeout: 600_000, ...options, encoding: 'utf8' })
  running.child.stdin?.end(input)
  const { stdout } = await running.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)))
  return stdout
}
