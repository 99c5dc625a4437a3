// Schemas for single values. Every refusal goes through `refuse`, so that it has a text in each language.
import type { Text } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import { splitWords } from './split-words.ts'
import { FAULTS } from './texts.ts'

/** A longer delay makes `setTimeout` fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1

/** What editors, encodings and copying from a web page do to text. */
const DAMAGE: [pattern: RegExp, fault: () => Text][] = [
  // oxlint-disable-next-line no-control-regex -- no process can be given one
  [/\0/, FAULTS.hasNul],
  [/\uFFFD/, FAULTS.notUtf8],
  [/^(?:-[\w-]+=)?[“”„‘’]/, FAULTS.typographicQuote],
  [/^[–—−][a-z-]/i, FAULTS.typographicDash],
  [/^[\u00A0\u200B\uFEFF]|[\u00A0\u200B\uFEFF]$/, FAULTS.invisibleEdge],
]

export function isMap(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]'
}

/** A key with nothing after it counts as left out. */
export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === 'string' && !value.trim())
}

export function refuse(context: z.core.ParsePayload, fault: Text, ...path: PropertyKey[]): never {
  context.issues.push({ code: 'custom', message: fault.en, params: fault, path, input: undefined })
  return z.NEVER
}

export function faultOf(issue: z.core.$ZodIssue | undefined): Text {
  return issue?.code === 'custom' ? (issue.params as Text) : FAULTS.notText()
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
    return damage ? refuse(context, damage[1]()) : value
  }
  if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    return refuse(context, FAULTS.lostDigits())
  }
  if (['number', 'boolean', 'bigint'].includes(typeof value)) return String(value)
  return refuse(context, isBlank(value) ? FAULTS.empty() : FAULTS.notText())
})

/** Trimmed text, as `read` takes it. Where that gives `undefined`, the value is refused. */
function word<Value>(read: (trimmed: string) => Value | undefined, fault: () => Text): z.ZodMiniType<Value> {
  return z.pipe(
    text,
    z.transform((typed: string, context) => read(typed.trim()) ?? refuse(context, fault())),
  )
}

export const name = word((typed) => typed || undefined, FAULTS.empty)

export const flag = word((typed) => {
  if (/^(?:true|yes|on|1)$/i.test(typed)) return true
  return /^(?:false|no|off|0)$/i.test(typed) ? false : undefined
}, FAULTS.notFlag)

export function oneOf<const Choice extends string>(...choices: Choice[]): z.ZodMiniType<Choice> {
  return word(
    (typed) => choices.find((choice) => choice === typed.toLowerCase()),
    () => FAULTS.notOneOf({ others: choices.slice(0, -1).join(', '), last: choices.at(-1) ?? '' }),
  )
}

export function milliseconds(least: number): z.ZodMiniType<number> {
  return word(
    (typed) => wholeNumber(typed, least, MAX_DELAY_MS),
    () => FAULTS.notMilliseconds({ least, most: MAX_DELAY_MS }),
  )
}

export const count = word((typed) => wholeNumber(typed, 0, Number.MAX_SAFE_INTEGER), FAULTS.notCount)

function wholeNumber(typed: string, least: number, most: number): number | undefined {
  const number = Number(typed.replaceAll('_', ''))
  return /^\d[\d_]*$/.test(typed) && number >= least && number <= most ? number : undefined
}

export const httpUrl = word((url) => (/^https?:\/\//i.test(url) && URL.canParse(url) ? url : undefined), FAULTS.notUrl)

/** A lone item stands for a list of one, and a dash with nothing after it for no item. */
export function listOf<Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<z.output<Item>[]> {
  return lenient((value) => [value].flat().filter((entry) => !isBlank(entry)), z.array(item))
}

export const names = lenient((value) => (typeof value === 'string' ? value.split(/[,\n]/) : value), listOf(name))

/** Unlike other lists, this one refuses an empty item: dropping it would shift the rest. */
export const args = lenient((value, context) => {
  if (typeof value !== 'string') return Array.isArray(value) ? value : [value]
  const split = splitWords(value)
  return 'words' in split ? split.words : refuse(context, split.fault)
}, z.array(text))
