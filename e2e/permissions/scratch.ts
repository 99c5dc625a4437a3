import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { onTestFinished } from 'vitest'
import { installDsh } from '../support/fixtures.ts'

export const LINUX_BACKENDS = ['bubblewrap', 'landlock'] as const

/** The options that pick one backend. Landlock's launcher is the one that dsh ships. */
export function only(backend: (typeof LINUX_BACKENDS)[number]) {
  const launcher = `node_modules/@deepseek-ai/node-addon-landlock-run-linux-${process.arch}/bin/landlock-run`
  return { backends: [backend], landlockLauncher: () => join(installDsh(), launcher) }
}

/** Folders for one test. They lie outside the temp folder, which some sandboxes leave writable. */
export function scratch(...folders: string[]) {
  const root = realpathSync(mkdtempSync('/var/tmp/dsh-llm-acp-scratch-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }))
  const at = (path = '') => join(root, path)
  for (const folder of folders) mkdirSync(at(folder), { recursive: true })
  return at
}

/** The text of every file beneath a folder, by its relative path. */
export function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const paths = files.map(({ parentPath, name }) => join(parentPath, name))
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]))
}

/** A folder to put first on PATH, whose `bwrap` fails as it does where user namespaces are forbidden. */
export function withoutBubblewrap(): string {
  const at = scratch()
  writeFileSync(at('bwrap'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  return at()
}
