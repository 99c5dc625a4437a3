import { execFileSync } from 'node:child_process'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { ZipFile } from 'yazl'

// A member is `{ name, content?, mode?, symlink?, hardlink?, type? }`.

function tar(members) {
  const archive = pack()
  for (const { name, content = '', mode, symlink, hardlink, type } of members) {
    const linkType = symlink ? 'symlink' : hardlink && 'link'
    archive.entry({ name, mode, type: type ?? linkType, linkname: symlink ?? hardlink }, content)
  }
  archive.finalize()
  return buffer(archive)
}

async function zip(members) {
  const archive = new ZipFile()
  // yazl refuses hostile names, so each is written over a stand-in of the same length.
  const standIns = members.map(({ name }, index) => `${index}`.padEnd(name.length, '~'))
  for (const [index, { name, content = '', mode = 0o644, symlink }] of members.entries()) {
    const options = { mode: symlink ? 0o120777 : 0o100000 | mode }
    archive.addBuffer(Buffer.from(symlink ?? content), name.length > 2 ? standIns[index] : name, options)
  }
  archive.end()
  let bytes = (await buffer(archive.outputStream)).toString('latin1')
  for (const [index, { name }] of members.entries()) {
    if (name.length > 2) bytes = bytes.replaceAll(standIns[index], name)
  }
  return Buffer.from(bytes, 'latin1')
}

export const archives = {
  zip,
  tar,
  'tar.gz': async (members) => gzipSync(await tar(members)),
  'tar.bz2': async (members) => execFileSync('bzip2', { input: await tar(members), maxBuffer: Infinity }),
}
