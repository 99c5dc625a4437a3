import { runInNewContext } from 'node:vm'
import type { ElicitationContentValue } from '@agentclientprotocol/sdk'
import { joinTexts, type Text } from '@dsh-llm-acp/base'
import type { Answer } from '@dsh-llm-acp/dialects'
import * as z from 'zod/mini'
import { texts } from './texts.ts'

const text = z.nullish(z.string())
const number = z.nullish(z.number())
const titled = z.nullish(z.array(z.object({ const: z.string(), title: text, description: text })))
const choices = { enum: z.nullish(z.array(z.string())), oneOf: titled, anyOf: titled }

export const fieldSchema = z.object({
  type: z.enum(['string', 'number', 'integer', 'boolean', 'array']),
  title: text,
  description: text,
  default: z.nullish(z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])),
  items: z.nullish(z.object(choices)),
  ...choices,
  minimum: number,
  maximum: number,
  minLength: number,
  maxLength: number,
  minItems: number,
  maxItems: number,
  pattern: text,
  format: text,
})

export type Field = z.infer<typeof fieldSchema>

export interface Option {
  label: string
  description?: string
  value: string | boolean
}

/** A field as it is put to the user. */
export interface AskedField extends Field {
  id: string
  options: Option[]
  /** An answer that is none of the options is welcome. */
  takesOther: boolean
}

const FORMATS: Record<string, z.ZodMiniType> = {
  email: z.email(),
  uri: z.url(),
  date: z.iso.date(),
  'date-time': z.iso.datetime({ offset: true }),
}
const PATTERN_TIMEOUT_MS = 200

export function choicesOf(field: Field): Option[] {
  const source = field.items ?? field
  const described = (source.oneOf ?? source.anyOf)?.map((option) => ({
    label: option.title ?? option.const,
    description: option.description ?? undefined,
    value: option.const,
  }))
  return described ?? source.enum?.map((value) => ({ label: value, value })) ?? []
}

/** The field's default and limits, in words. */
export function hintOf(field: AskedField): Text {
  const labelOf = (value: unknown): string =>
    field.options.find((option) => option.value === value)?.label ?? `${value}`
  const given = field.default ?? undefined
  return joinTexts(
    ...rulesOf(field).map(({ hint }) => hint),
    given === undefined ? undefined : texts.defaultIs({ value: [given].flat().map(labelOf).join(', ') }),
  )
}

/** The value of an answer, or the default if it is empty. `invalid` if it breaks the field's type or limits. */
export function readAnswer(
  field: AskedField,
  answer: Answer | undefined,
): { value?: ElicitationContentValue } | 'invalid' {
  const typed = answer?.custom?.trim() || undefined
  const chosen = field.options.filter(({ label }) => answer?.selected.includes(label)).map(({ value }) => value)
  if (typed === undefined && chosen.length === 0) return { value: field.default ?? undefined }

  const named = field.options.find(({ label, value }) => typed === label || typed === value)?.value
  if (typed !== undefined && named === undefined && field.options.length > 0 && !field.takesOther) return 'invalid'
  const all = [...chosen, ...(typed === undefined ? [] : [named ?? typed])]
  const isNumber = field.type === 'number' || field.type === 'integer'
  const value = field.type === 'array' ? [...new Set(all.map(String))] : isNumber ? Number(typed) : all.at(-1)!
  return rulesOf(field).every(({ holds }) => holds(value)) ? { value } : 'invalid'
}

interface Rule {
  hint: Text
  holds(value: ElicitationContentValue): boolean
}

function rulesOf(field: Field): Rule[] {
  const { type, pattern, format } = field
  const rules: Rule[] = []
  const limit = (
    bound: number | null | undefined,
    side: 1 | -1,
    hint: (params: { limit: number }) => Text,
    measure: (value: ElicitationContentValue) => number,
  ): void => {
    if (typeof bound !== 'number') return
    rules.push({ hint: hint({ limit: bound }), holds: (value) => (measure(value) - bound) * side >= 0 })
  }
  const size = (value: ElicitationContentValue): number => (Array.isArray(value) ? value : [...`${value}`]).length
  if (type === 'integer') rules.push({ hint: texts.wholeNumber(), holds: Number.isInteger })
  if (type === 'number') rules.push({ hint: texts.anyNumber(), holds: Number.isFinite })
  limit(field.minimum, 1, texts.atLeast, Number)
  limit(field.maximum, -1, texts.atMost, Number)
  limit(field.minLength, 1, texts.atLeastCharacters, size)
  limit(field.maxLength, -1, texts.atMostCharacters, size)
  limit(field.minItems, 1, texts.atLeastChoices, size)
  limit(field.maxItems, -1, texts.atMostChoices, size)
  if (pattern) rules.push({ hint: texts.mustMatch({ pattern }), holds: (value) => matches(pattern, `${value}`) })
  if (format && Object.hasOwn(FORMATS, format)) {
    rules.push({ hint: texts.inFormat({ format }), holds: (value) => FORMATS[format]!.safeParse(value).success })
  }
  return rules
}

/** An agent's pattern may be broken or take for ever. Then the agent is left to judge the answer. */
function matches(pattern: string, value: string): boolean {
  try {
    return runInNewContext('new RegExp(pattern, "u").test(value)', { pattern, value }, { timeout: PATTERN_TIMEOUT_MS })
  } catch {
    return true
  }
}
