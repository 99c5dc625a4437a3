// Schemas for single values. Each message continues a sentence that starts with the key's name,
// and none repeats the value, which may be a secret.
import * as z from 'zod/mini'
import { splitWords } from './split-words.ts'

/** A longer delay makes `setTimeout` fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1

/** What editors, encodings and copying from a web page do to text. */
const DAMAGE: [pattern: RegExp, problem: string][] = [
  // oxlint-disable-next-line no-control-regex -- no process can be given one
  [/\0/, 'holds a NUL character. Remove it'],
  [/\uFFFD/, 'holds a character that is not UTF-8. Save the file as UTF-8 and retype it'],
  [/^(?:-[\w-]+=)?[“”„‘’]/, 'has a typographic quote. Retype it as " or \''],
  [/^[–—−][a-z-]/i, 'starts with a typographic dash. Retype it as - or --'],
  [/^[\u00A0\u200B\uFEFF]|[\u00A0\u200B\uFEFF]$/, 'starts or ends with an invisible character. Retype it'],
]

export function isMap(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]'
}

/** A key with nothing after it counts as left out. */
export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === 'string' && !value.trim())
}

export function refuse(context: z.core.ParsePayload, message: string, ...path: PropertyKey[]): never {
  context.issues.push({ code: 'custom', message, path, input: undefined })
  return z.NEVER
}

/** Rewrites the forms that people type into the one that `schema` checks. */
export function lenient<Schema extends z.ZodMiniType>(
  rewrite: (value: unknown, context: z.core.ParsePayload) => unknown,
  schema: Schema,
): z.ZodMiniType<z.output<Schema>> {
  return z.pipe(z.transform(rewrite), schema as z.ZodMiniType<z.output<Schema>>)
}

export const text = z.transform((value: unknown, context): string => {
  if (typeof value === 'string') {
    const damage = DAMAGE.find(([pattern]) => pattern.test(value))
    return damage ? refuse(context, damage[1]) : value
  }
  if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    return refuse(context, 'was read as a number and lost digits. Put it in quotes')
  }
  if (['number', 'boolean', 'bigint'].includes(typeof value)) return String(value)
  if (isBlank(value)) return refuse(context, 'is empty. Fill it in; a lone ~ needs quotes')
  return refuse(context, 'must be text. Put it in quotes if it holds ": ", brackets or a date')
})

export const name = z.pipe(text, z.string().check(z.trim(), z.minLength(1, 'is empty. Fill it in')))

export const flag = lenient((value) => {
  const word = text.safeParse(value).data?.trim() ?? ''
  if (/^(?:true|yes|on|1)$/i.test(word)) return true
  return /^(?:false|no|off|0)$/i.test(word) ? false : value
}, z.boolean('must be true or false'))

export function milliseconds(least: number): z.ZodMiniType<number> {
  const message = `must be a whole number of milliseconds from ${least} to ${MAX_DELAY_MS}, such as 60000`
  return wholeNumber(least, MAX_DELAY_MS, message)
}

export const count = wholeNumber(0, Number.MAX_SAFE_INTEGER, 'must be a whole number, such as 4')

function wholeNumber(least: number, most: number, message: string): z.ZodMiniType<number> {
  return lenient(
    (value) =>
      typeof value === 'string' && /^\d[\d_]*$/.test(value.trim()) ? Number(value.replaceAll('_', '')) : value,
    z.int(message).check(z.gte(least, message), z.lte(most, message)),
  )
}

export const httpUrl = z.pipe(
  name,
  z
    .string()
    .check(
      z.refine(
        (url) => /^https?:\/\//i.test(url) && URL.canParse(url),
        'must be a URL that starts with http:// or https://',
      ),
    ),
)

/** A lone item stands for a list of one, and a dash with nothing after it for no item. */
export function listOf<Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<z.output<Item>[]> {
  return lenient((value) => [value].flat().filter((entry) => !isBlank(entry)), z.array(item))
}

export const names = lenient((value) => (typeof value === 'string' ? value.split(/[,\n]/) : value), listOf(name))

/** Unlike other lists, this one refuses an empty item: dropping it would shift the rest. */
export const args = lenient((value, context) => {
  if (typeof value !== 'string') return Array.isArray(value) ? value : [value]
  const split = splitWords(value)
  return 'words' in split ? split.words : refuse(context, split.problem)
}, z.array(text))
