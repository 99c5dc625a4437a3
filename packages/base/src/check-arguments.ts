import { AcpError } from './acp-error.ts'
import { defineTexts, type Text } from './text.ts'

const TEXTS = defineTexts({
  badArgument: {
    en: '{call}: `{field}` must be {expected}. Correct the call.',
    zh: '{call}：`{field}` 必须是{expected}。请修正该调用。',
  },
  oneOf: { en: 'one of {choices}', zh: '以下之一：{choices}' },
  text: { en: 'a string that is not empty', zh: '非空字符串' },
  string: { en: 'a string', zh: '字符串' },
  amount: { en: 'a number that is not negative', zh: '非负数' },
  function: { en: 'a function', zh: '函数' },
  signal: { en: 'an AbortSignal', zh: '一个 AbortSignal' },
  object: { en: 'an object', zh: '对象' },
  list: { en: 'an array', zh: '数组' },
  strings: { en: 'an array of strings', zh: '字符串数组' },
})

const isString = (value: unknown): boolean => typeof value === 'string'

const KINDS = {
  text: (value: unknown) => isString(value) && value !== '',
  string: isString,
  amount: (value: unknown) => typeof value === 'number' && value >= 0,
  function: (value: unknown) => typeof value === 'function',
  signal: (value: unknown) => typeof Object(value).addEventListener === 'function',
  object: (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value),
  list: Array.isArray,
  strings: (value: unknown) => Array.isArray(value) && value.every(isString),
}

/** A usual kind of value, a list of the allowed words, or a test with a description of what passes it. */
type Rule = keyof typeof KINDS | string[] | { fits(value: unknown): boolean; expected: Text }

/** By the field's dotted path. One that ends with `?` may be `undefined` or `null`. */
export type ArgumentRules = Readonly<Record<string, Rule>>

/**
 * Throws `BAD_CALL` for the first field that breaks its rule. The message never quotes the value, which may be a
 * secret. It needs no zod, so it also serves the entries that must load nothing.
 */
export function checkArguments(
  call: string,
  given: unknown,
  rules: ArgumentRules,
  ErrorClass: new (code: 'BAD_CALL', text: Text, options: { undelivered: true }) => AcpError = AcpError,
): void {
  for (const [path, rule] of Object.entries(rules)) {
    const field = path.replace(/\?$/, '')
    const value = field.split('.').reduce((holder, key) => Object(holder)[key], given)
    const isLeftOut = field !== path && (value === undefined || value === null)
    const expected = isLeftOut ? undefined : unmet(rule, value)
    if (expected) throw new ErrorClass('BAD_CALL', TEXTS.badArgument({ call, field, expected }), { undelivered: true })
  }
}

function unmet(rule: Rule, value: unknown): Text | undefined {
  if (typeof rule === 'string') return KINDS[rule](value) ? undefined : TEXTS[rule]()
  if (!Array.isArray(rule)) return rule.fits(value) ? undefined : rule.expected
  return rule.includes(value as string) ? undefined : TEXTS.oneOf({ choices: rule.join(', ') })
}
