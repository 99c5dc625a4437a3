/** The parts of a relative path written for any system, or `undefined` if it could lead out of its folder. */
export function splitInnerPath(path: string): string[] | undefined {
  if (/^([\\/]|[a-z]:)/i.test(path) || path.includes('\0')) return undefined
  const parts = path.split(/[\\/]/).filter((part) => part !== '' && part !== '.')
  return parts.includes('..') ? undefined : parts
}
