import type { Runner } from './types.ts'

export interface PackageSpec {
  name: string
  /** Set for one exact version, and not for a tag or a range. */
  version?: string
}

// Only packages of the runner's own registry: never an option, path, URL or alias.
const NPM_SPEC = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@([\w^~][\w.+-]*))?$/i
const PYTHON_SPEC = /^([a-z\d][\w.-]*)(?:\[[\w,.-]+\])?(?:(?:==|@)(\w[\w.+-]*))?$/i

export function parsePackageSpec(runner: Runner, text: string): PackageSpec | undefined {
  const [, name, version = ''] = (runner === 'npx' ? NPM_SPEC : PYTHON_SPEC).exec(text) ?? []
  if (name === undefined) return undefined
  if (runner === 'npx') return { name, version: /^\d+\.\d+\.\d+/.test(version) ? version : undefined }
  // Python package names ignore case and the kind of separator.
  return { name: name.toLowerCase().replace(/[-_.]+/g, '-'), version: /^\d/.test(version) ? version : undefined }
}
