import * as z from 'zod/mini'
import { parseSpec } from './plan-launch.ts'
import { PLATFORMS } from './platforms.ts'
import type { RegistryEntry, Runner } from './types.ts'

const text = z.string('must be text')
const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http(s) URL' })
// Ids and versions become folder names and settings keys.
const label = text.check(z.regex(/^[a-z\d][\w.+-]{0,63}$/i, 'must be at most 64 letters, digits and . _ + -'))

/** A flaw in a field that only describes the agent costs that field, not the entry. */
function detail<Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> {
  return z.catch(z.optional(schema), undefined)
}

type Optional = <Value>(schema: z.ZodMiniType<Value>) => z.ZodMiniType<Value | undefined>

const launchFields = {
  args: z._default(z.array(text, 'must be a list'), () => []),
  env: z._default(z.record(text, text, 'must be a map'), () => ({})),
}

function packageSchema(runner: Runner): z.ZodMiniType<RegistryEntry['distribution'][Runner]> {
  const spec = text.check(z.refine((value) => parseSpec(runner, value), 'must be a package name and version'))
  return z.object({ package: spec, ...launchFields })
}

const targetSchema = z.object({
  archive: webUrl,
  cmd: z.pipe(
    z.pipe(
      text,
      z.transform((path) => splitInnerPath(path)?.join('/') ?? ''),
    ),
    text.check(z.minLength(1, 'must be a path inside the archive')),
  ),
  sha256: z.optional(text.check(z.regex(/^[\da-f]{64}$/i, 'must be 64 hexadecimal digits'), z.toLowerCase())),
  ...launchFields,
})

/** The fields of an entry that an install uses. */
export const buildSchema = z.extend(targetSchema, { id: label, version: label })

/** Unknown keys, distributions and platforms are dropped, so that a newer index still reads. */
function entrySchemaWith(optional: Optional): z.ZodMiniType<RegistryEntry> {
  const targets = z.object(Object.fromEntries(PLATFORMS.map((name) => [name, optional(targetSchema)])))
  const fields = z.object(
    {
      id: label,
      name: text.check(z.minLength(1, 'must not be empty')),
      version: label,
      description: z.catch(text, ''),
      authors: z.catch(z.array(text), () => []),
      license: detail(text),
      // The index has one spelling, and the cache the other.
      license_url: detail(webUrl),
      licenseUrl: detail(webUrl),
      repository: detail(webUrl),
      website: detail(webUrl),
      icon: detail(webUrl),
      distribution: z.object(
        { npx: optional(packageSchema('npx')), uvx: optional(packageSchema('uvx')), binary: optional(targets) },
        'must be a map',
      ),
    },
    'must be a map',
  )
  return z.pipe(
    fields,
    z.transform(({ license_url, licenseUrl = license_url, ...entry }) => ({ ...entry, licenseUrl })),
  )
}

export const entrySchema = entrySchemaWith(z.optional)
const forgivingSchema = entrySchemaWith(detail)

/** A flawed package or build costs only itself, as long as the entry has another. */
export function readEntry(json: unknown): z.util.SafeParseResult<RegistryEntry> {
  const strict = entrySchema.safeParse(json)
  if (strict.success) return strict
  const rest = forgivingSchema.safeParse(json)
  const { npx, uvx, binary = {} } = rest.data?.distribution ?? {}
  return [npx, uvx, ...Object.values(binary)].some(Boolean) ? rest : strict
}

/** The first flaw, such as `distribution.npx.package must be text`. */
export function describeFlaw({ issues: [issue] }: z.core.$ZodError): string {
  return `${issue?.path.join('.') || 'the entry'} ${issue?.message}`
}

/** The parts of a relative path written for any system, or `undefined` if it could lead out of its folder. */
export function splitInnerPath(path: string): string[] | undefined {
  if (/^([\\/]|[a-z]:)/i.test(path) || path.includes('\0')) return undefined
  const parts = path.split(/[\\/]/).filter((part) => part !== '' && part !== '.')
  return parts.includes('..') ? undefined : parts
}
