export const FINGERPRINT_LENGTH = 12

const FOLDER = new RegExp(String.raw`(?:^|[\\/])([\w.+-]+)@([\w.+-]+)@[\da-f]{${FINGERPRINT_LENGTH}}[\\/]`)

/** The name says which entry and version a command belongs to, so nothing else needs recording. */
export function installFolderName(id: string, version: string, fingerprint: string): string {
  return `${id}@${version}@${fingerprint}`
}

/** The install that a program's path lies in. */
export function findInstallFolder(path: string): { id: string; version: string } | undefined {
  const [, id, version] = FOLDER.exec(path) ?? []
  return id && version ? { id, version } : undefined
}
