export type Ecosystem = 'npm' | 'python'

export interface PackageSpec {
  name: string
  /** The version, range or tag as it is written. It is empty if any version will do. */
  wanted: string
  /** Set for one exact version, and not for a tag or a range. */
  version?: string
}

const NPM_SPEC = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:@([\w^~<>=*][\w.+^~<>=*| -]*))?$/i
const PYTHON_SPEC = /^([a-z\d][\w.-]*)(?:\[[\w,.-]+\])?(?:(?:==|@)(\w[\w.+-]*)|([<>~!]=?[\w.,<>~!=*]+))?$/i
const EXACT_VERSION = /^\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/
const ARCHIVE = /\.(?:tgz|tar|tar\.gz|whl)$/i

/** Reads `name@version`. An option, a path, an archive, a URL or an alias names no package of a registry. */
export function parsePackageSpec(ecosystem: Ecosystem, text: string): PackageSpec | undefined {
  const [, name, pin = '', range = ''] = (ecosystem === 'npm' ? NPM_SPEC : PYTHON_SPEC).exec(text) ?? []
  if (name === undefined || ARCHIVE.test(text)) return undefined
  if (ecosystem === 'npm') return { name, wanted: pin, version: EXACT_VERSION.test(pin) ? pin : undefined }
  // Python package names ignore case and the kind of separator.
  const normalized = name.toLowerCase().replace(/[-_.]+/g, '-')
  return { name: normalized, wanted: pin || range, version: /^\d/.test(pin) ? pin : undefined }
}
