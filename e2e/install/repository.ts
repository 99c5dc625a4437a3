import { execFileSync } from 'node:child_process'
import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { REPOSITORY } from '../support/index.ts'

function git(cwd: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null' }
  return execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

/** Makes `folder` a git repository of what committing the whole working tree would give, the fresh `lib/` included. */
export function commitWorkingTree(folder: string): string {
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: REPOSITORY,
    encoding: 'utf8',
  })
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(REPOSITORY, file))) cpSync(join(REPOSITORY, file), join(folder, file))
  }
  git(folder, 'init')
  git(folder, 'add', '--all')
  git(folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--message', 'Snapshot')
  return folder
}

/** A fresh clone of the working tree, as `clone` in `parent`. */
export function cloneWorkingTree(parent: string): string {
  git(parent, 'clone', commitWorkingTree(join(parent, 'origin')), 'clone')
  return join(parent, 'clone')
}
