import type { Text } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import { referencesIn } from './references.ts'
import { FAULTS } from './texts.ts'
import { faultOf, isBlank, isMap, refuse, text } from './values.ts'

interface PairSyntax {
  name: RegExp
  separator: string
  example: string
  /** What is wrong with a value, if anything. */
  check(value: string): Text | undefined
}

export const env = pairs({
  name: /^[a-z_][\w.()-]*$/i,
  separator: '=',
  example: 'NAME=value',
  check: () => undefined,
})

export const headers = pairs({
  name: /^[\w!#$%&'*+.^`|~-]+$/,
  separator: ':',
  example: 'Name: value',
  check: (value) => (/[\r\n]/.test(value) ? FAULTS.lineBreak() : undefined),
})

/** A map of names to text. A malformed entry may be all secret, so it is named by position. */
function pairs(syntax: PairSyntax): z.ZodMiniType<Record<string, string>> {
  return z.transform((input: unknown, context) => {
    if (typeof input === 'string' && /[ \t][a-z_]\w*=/i.test(input.replaceAll(/^[ \t]+/gm, ''))) {
      return refuse(context, FAULTS.severalEntries())
    }
    const values = new Map<string, string>()
    const items = typeof input === 'string' ? input.split(/\r?\n/) : [input].flat()
    const entries = items.flatMap((item) => entriesOf(item, syntax.separator))
    for (const [index, [name, value]] of entries.entries()) {
      if (!syntax.name.test(name) || name === '__proto__') {
        refuse(context, FAULTS.badEntry({ number: index + 1, example: syntax.example }))
      } else if (value !== null && value !== undefined) {
        const read = text.safeParse(value)
        const problem = read.success
          ? (syntax.check(read.data) ?? checkPlaceholder(read.data))
          : faultOf(read.error.issues[0])
        if (problem) refuse(context, problem, name)
        else if (read.success) values.set(name, read.data)
      }
    }
    return Object.fromEntries(values)
  })
}

/** Other programs' spellings of a reference, such as `${env:KEY}`, would otherwise be sent as the key itself. */
function checkPlaceholder(value: string): Text | undefined {
  return /^(?:Bearer )?\$\{[\w:-]+\}$/.test(value) && referencesIn(value).length === 0
    ? FAULTS.badReference({ example: '${NAME}' })
    : undefined
}

function entriesOf(item: unknown, separator: string): [string, unknown][] {
  if (isBlank(item)) return []
  if (typeof item === 'string') {
    const at = item.indexOf(separator)
    const value = item.slice(at + 1).trim()
    return [[item.slice(0, Math.max(at, 0)).trim(), /^(["'])(.*)\1$/s.exec(value)?.[2] ?? value]]
  }
  if (!isMap(item)) return [['', item]]
  // ACP's own spelling of one entry.
  if (typeof item.name === 'string' && Object.keys(item).toSorted().join() === 'name,value') {
    return [[item.name, item.value]]
  }
  // YAML reads `{ NAME=value }` as a key with no value.
  return Object.entries(item).flatMap(([key, value]) =>
    value === null && key.includes(separator) ? entriesOf(key, separator) : [[key, value]],
  )
}
