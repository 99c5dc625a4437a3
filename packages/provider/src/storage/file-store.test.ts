import { mkdir, mkdtemp, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { until } from '../../test/chat.ts'
import { StoredBinding } from '../conversation/stored-binding.ts'
import { createFileStore } from './file-store.ts'

async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), 'store-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  return folder
}

test('a value under any key is one private file, made only when written', async () => {
  const parent = await scratch()
  const store = createFileStore(join(parent, 'state'))
  expect(await store.read('../key')).toBeUndefined()
  expect(await readdir(parent)).toEqual([])
  await store.write('../key', { a: 1 })
  expect(await createFileStore(join(parent, 'state')).read('../key')).toEqual({ a: 1 })
  const [name] = await readdir(join(parent, 'state'))
  expect((await stat(join(parent, 'state', name))).mode & 0o777).toBe(0o600)
  await writeFile(join(parent, 'state', name), '{"a"')
  expect(await store.read('../key')).toBeUndefined()
  await rm(join(parent, 'state', name))
  await mkdir(join(parent, 'state', name))
  await expect(store.read('../key'), 'a file that cannot be read').rejects.toThrow('EISDIR')
})

test("old values are pruned, and other people's files are not", async () => {
  const folder = await scratch()
  await createFileStore(folder).write('old', 1)
  const others = ['notes.txt', `${'0'.repeat(32)}.jsonl`]
  for (const name of others) await writeFile(join(folder, name), '')
  for (const name of await readdir(folder)) await utimes(join(folder, name), 0, 0)
  const store = createFileStore(folder)
  await store.write('new', 2)
  await until(async () => expect(await store.read('old')).toBeUndefined())
  expect([await store.read('new'), await readdir(folder)]).toEqual([2, expect.arrayContaining(others)])
})

test('a binding of format 1 opens whole', async () => {
  const folder = await scratch()
  const stored = { version: 1, sent: ['m1'], session: { id: 's', agent: 'a', cwd: '/w', firstMode: 'f', system: 'd' } }
  await writeFile(join(folder, '3dce634d7288048694d162a1a52f0994.json'), JSON.stringify(stored))
  const binding = await new StoredBinding(createFileStore(folder), 'server', 'conversation').read()
  expect({ version: 1, ...binding }).toEqual(stored)
})
