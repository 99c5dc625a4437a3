import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Options } from 'tsup'

type Plugin = NonNullable<Options['esbuildPlugins']>[number]

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.party)/i
const RULE = `\n\n${'-'.repeat(80)}\n\n`

/** Adds a file to the build with the licence of each third-party package whose code is in its output. */
export function licenceNotices(fileName: string): Plugin {
  return {
    name: 'licence-notices',
    setup(build) {
      build.initialOptions.metafile = true
      build.onEnd(({ metafile, outputFiles }) => {
        if (!metafile || !outputFiles) return
        const folders = Object.values(metafile.outputs)
          .flatMap(({ inputs }) => Object.entries(inputs))
          .flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 && PACKAGE_FOLDER.exec(path)?.[0]) || [])
        const notices = new Set([...new Set(folders)].map(noticeOf))
        const text = `${['This bundle includes code from the packages below.', ...[...notices].sort()].join(RULE)}\n`
        const path = resolve(build.initialOptions.outdir ?? '', fileName)
        outputFiles.push({ path, text, contents: Buffer.from(text), hash: '' })
      })
    },
  }
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim()
  const { name, version, license } = JSON.parse(read('package.json'))
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .sort()
    .map(read)
  if (texts.length === 0) throw new Error(`${name} is bundled but has no licence file. Use another package.`)
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}
