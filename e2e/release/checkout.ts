import { cpSync, existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { REPOSITORY } from '../support/fixtures.ts'
import { run } from './run.ts'

export const readManifest = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/** Every published package: its name, its folder in the repository, and its file in `examples/tarballs`. */
export const PACKAGES = globSync('{packages,apps}/*/package.json', { cwd: REPOSITORY }).flatMap((manifest) => {
  const folder = dirname(manifest)
  const { name, private: isPrivate } = readManifest(join(REPOSITORY, folder))
  return isPrivate ? [] : [{ name, folder, tarball: `${name.replace('@', '').replace('/', '-')}.tgz` }]
})

export const LIBRARIES = PACKAGES.filter(({ folder }) => folder.startsWith('packages'))

/** Copies a folder of the repository, without what git ignores. */
export async function copyFromCheckout(folder: string, destination: string): Promise<void> {
  const source = join(REPOSITORY, folder)
  const files = await run(source, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'])
  for (const file of files.split('\0')) {
    if (file && existsSync(join(source, file))) cpSync(join(source, file), join(destination, file))
  }
}

/** The first block of a README in this language: its install line for `sh`, and its example for `js`. */
export function readmeBlock(packageFolder: string, language: 'sh' | 'js'): string {
  const readme = readFileSync(join(packageFolder, 'README.md'), 'utf8')
  const code = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'ms').exec(readme)?.[1]
  if (!code) throw new Error(`The README in ${packageFolder} has no ${language} block.`)
  return code
}
