import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { binOf, REPOSITORY } from '../../e2e/support/fixtures.ts'

const SCOPE = '@dsh-llm-acp/'

/** Builds a library and those that it needs into a project's `node_modules`, as npm would install them, but offline. */
export async function installBuilt(name: string, project: string): Promise<void> {
  const [source, target] = [join(REPOSITORY, 'packages', name), join(project, 'node_modules', SCOPE, name)]
  if (existsSync(target)) return
  const manifest = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'))
  mkdirSync(target, { recursive: true })
  writeFileSync(join(target, 'package.json'), JSON.stringify({ ...manifest, ...manifest.publishConfig }))
  await promisify(execFile)(binOf(REPOSITORY, 'tsup'), ['--no-dts', '--out-dir', join(target, 'dist')], { cwd: source })

  for (const dependency of Object.keys(manifest.dependencies ?? {})) {
    const link = join(project, 'node_modules', dependency)
    if (dependency.startsWith(SCOPE)) await installBuilt(dependency.slice(SCOPE.length), project)
    else if (!existsSync(link)) {
      mkdirSync(dirname(link), { recursive: true })
      symlinkSync(realpathSync(join(source, 'node_modules', dependency)), link)
    }
  }
}
