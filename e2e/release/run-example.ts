import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'
import { run } from './run.ts'

/** The sandbox makes folders for an agent in the home, so examples get a home that is removed after the run. */
export function exampleEnv(): NodeJS.ProcessEnv {
  const HOME = join(inject('scratch'), 'home')
  mkdirSync(HOME, { recursive: true })
  const inherited = Object.entries(process.env).filter(([name]) => !/^XDG_\w+_HOME$/.test(name))
  return { ...Object.fromEntries(inherited), HOME, npm_config_update_notifier: 'false' }
}

/** Like `run`, in that home. An install needs `run`, for the user's registry and cache. */
export const runExample: typeof run = (cwd, argv, options) => run(cwd, argv, { env: exampleEnv(), ...options })
