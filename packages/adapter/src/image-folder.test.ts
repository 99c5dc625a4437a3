import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readImage, saveImage } from './image-folder.ts'

test('a picture can be read back by its name, and an SVG is saved but never served', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'images-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const data = Buffer.from('pixels')
  const save = (mimeType) => saveImage(folder, { mimeType, data: data.toString('base64') })

  expect(await readImage(folder, (await save('image/PNG')).name)).toEqual({ type: 'image/png', data })
  const svg = await save('image/svg+xml')
  expect(svg).toEqual({ path: expect.stringMatching(/\.svg$/) })
  expect(await readImage(folder, basename(svg.path))).toBeUndefined()
})
