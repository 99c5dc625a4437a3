import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const REPOSITORY = join(import.meta.dirname, '..')
const find = (...patterns: string[]): string[] => globSync(patterns, { cwd: REPOSITORY })
const read = (file: string): string => readFileSync(join(REPOSITORY, file), 'utf8')
const proseOf = (page: string): string => read(page).replaceAll(/^ *```.*?^ *```/gms, '')

const PAGES = find('*.md', '{docs,e2e,examples,.changeset}/*.md', '{packages,apps}/*/README.md')
const PUBLISHED = find('{packages,apps}/*/package.json')
  .map((manifest) => ({ ...JSON.parse(read(manifest)), folder: dirname(manifest) }))
  .filter((manifest) => !manifest.private)

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  const headings = proseOf(page).match(/(?<=^#+ ).*/gm) ?? []
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#')
  const target = path ? join(dirname(page), path) : page
  if (!existsSync(join(REPOSITORY, target))) return false
  return !anchor || anchorsOf(target.endsWith('.md') ? target : join(target, 'README.md')).includes(anchor)
}

test('every link between pages leads to a file and a heading that exist', () => {
  const links = PAGES.flatMap((page) =>
    (proseOf(page).match(/(?<=\]\()(?!https?:)[^)\s]+/g) ?? []).map((link) => ({ page, link })),
  )

  expect(links).toContainEqual({ page: 'README.md', link: 'docs/glossary.md' })
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([])
})

test.each(['README.md', 'README.zh.md'])('the table in %s lists every page of the manual', (readme) => {
  const listed = read(readme).match(/(?<=^\| \[.*\]\()docs\/[^)]+/gm)

  expect(listed?.toSorted()).toEqual(find('docs/*.md').toSorted())
})

test("a library's install line names every library that it depends on, since none is on npm", () => {
  const needs = (name: string): string[] => {
    const { dependencies = {} } = PUBLISHED.find((manifest) => manifest.name === name)
    const ours = Object.keys(dependencies).filter((dependency) => dependency.startsWith('@dsh-llm-acp/'))
    return [name, ...ours.flatMap(needs)]
  }

  for (const { name, folder } of PUBLISHED.filter((manifest) => manifest.folder.startsWith('packages'))) {
    const named = /dsh-llm-acp-\{?([\w,-]+)\}?\.tgz/.exec(read(`${folder}/README.md`))?.[1]?.split(',')
    expect(
      named?.map((library) => `@dsh-llm-acp/${library}`),
      name,
    ).toEqual(expect.arrayContaining(needs(name)))
  }
})
