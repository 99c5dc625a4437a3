import { randomUUID } from 'node:crypto'
import { mkdtempSync, readdirSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readImage, saveImage } from './image-folder.ts'

const PICTURE = { mimeType: 'image/png', data: 'AAAA' }

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'images-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

function put(folder, name, { mebibytes, time, mode = 0o600 }) {
  const path = join(folder, name)
  writeFileSync(path, '', { mode })
  truncateSync(path, mebibytes * 2 ** 20)
  utimesSync(path, time, time)
  return name
}

test("the caller's own files are neither deleted nor counted", async () => {
  const folder = scratchFolder()
  const large = { mebibytes: 300, time: 2 }
  const kept = [
    put(folder, `${randomUUID()}.png`, { mebibytes: 1, time: 1 }),
    ...['holiday.png', `${randomUUID()}.mp4`, `${randomUUID()}.png.bak`].map((name) => put(folder, name, large)),
    put(folder, `${randomUUID()}.png`, { ...large, mode: 0o400 }),
  ]
  const { name } = await saveImage(folder, PICTURE)
  expect(readdirSync(folder).toSorted()).toEqual([...kept, name].toSorted())
})

test('the oldest images make room, whatever their type', async () => {
  const folder = scratchFolder()
  for (const extension of ['jpeg', 'svg', 'x', 'bin']) {
    put(folder, `${randomUUID()}.${extension}`, { mebibytes: 100, time: 1 })
  }
  const newer = put(folder, `${randomUUID()}.png`, { mebibytes: 200, time: 2 })
  const { name } = await saveImage(folder, PICTURE)
  expect(readdirSync(folder).toSorted()).toEqual([newer, name].toSorted())
})

test('a picture can be read back by its name, and an SVG is saved but never served', async () => {
  const folder = scratchFolder()
  const data = Buffer.from('pixels')
  const save = (mimeType) => saveImage(folder, { mimeType, data: data.toString('base64') })

  expect(await readImage(folder, (await save('image/PNG')).name)).toEqual({ type: 'image/png', data })
  const svg = await save('image/svg+xml')
  expect(svg).toEqual({ path: expect.stringMatching(/\.svg$/) })
  expect(await readImage(folder, basename(svg.path))).toBeUndefined()
})
