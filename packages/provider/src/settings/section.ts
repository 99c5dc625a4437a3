import type { Text } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import { explainUnknownKey } from './explain-unknown-key.ts'
import { FAULTS, TEXTS } from './texts.ts'
import { faultOf, isBlank, isMap, lenient, refuse } from './values.ts'

/** A map with fixed keys, all optional. Blank keys are dropped and unknown ones explained. */
export function section<Shape extends Record<string, z.ZodMiniType>>(
  shape: Shape,
): z.ZodMiniType<{ [Key in keyof Shape]?: z.output<Shape[Key]> }> {
  const known = Object.keys(shape)
  const schema = lenient(
    (value, context) => {
      if (!isMap(value)) return refuse(context, FAULTS.notMap({ key: known[0] ?? '' }))
      const entries = Object.entries(value)
      for (const [key, entry] of entries) {
        if (!known.includes(key)) refuse(context, explainUnknownKey(key, entry, known))
      }
      return Object.fromEntries(entries.filter(([, entry]) => !isBlank(entry)))
    },
    z.partial(z.object(shape)),
  )
  return schema as z.ZodMiniType<{ [Key in keyof Shape]?: z.output<Shape[Key]> }>
}

/** One sentence per fault, each starting with the path of its key. */
export function describeIssues(error: z.core.$ZodError, ...root: string[]): Text[] {
  return error.issues.map((issue) => {
    const steps = issue.path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    return sentence(root.join('.') + steps.join(''), faultOf(issue))
  })
}

export function sentence(subject: string | Text, fault: Text): Text {
  return (fault.en.endsWith('?') ? TEXTS.question : TEXTS.statement)({ subject, fault })
}
