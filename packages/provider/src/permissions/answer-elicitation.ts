import type {
  CreateElicitationRequest,
  CreateElicitationResponse,
  ElicitationContentValue,
} from '@agentclientprotocol/sdk'
import type { Answer, Question } from '@dsh-llm-acp/dialects'
import * as z from 'zod/mini'
import type { Conversation } from '../conversation.ts'

const text = z.nullish(z.string())
const titled = z.nullish(z.array(z.object({ const: z.string(), title: text, description: text })))
const choices = { enum: z.nullish(z.array(z.string())), oneOf: titled, anyOf: titled }
const fieldSchema = z.object({
  type: z.enum(['string', 'number', 'integer', 'boolean', 'array']),
  title: text,
  description: text,
  items: z.nullish(z.object(choices)),
  ...choices,
})
const formSchema = z.object({
  message: z.string(),
  requestedSchema: z.object({
    properties: z._default(z.record(z.string(), fieldSchema), {}),
    required: z.nullish(z.array(z.string())),
  }),
})

type Field = z.infer<typeof fieldSchema>
interface Option {
  label: string
  description?: string
  value: string | boolean
}

const DECLINED: CreateElicitationResponse = { action: 'decline' }
const YES_OR_NO: Option[] = [
  { label: 'Yes', value: true },
  { label: 'No', value: false },
]

/** Puts a form to the user as questions. It is declined unless a person fills in every required field. */
export async function answerElicitation(
  request: CreateElicitationRequest,
  conversation: Conversation | undefined,
  signal: AbortSignal,
): Promise<CreateElicitationResponse> {
  const form = formSchema.safeParse(request).data
  if (!form || !conversation?.ask) return DECLINED
  const { properties, required } = form.requestedSchema
  // Agents pair a choice with a box for another answer. Every question takes free text, so that would ask twice.
  const isOtherBox = (id: string): boolean => {
    const choice = properties[/^(.+)_(?:custom|note)$/.exec(id)?.[1] ?? '']
    return choice !== undefined && choice.type !== 'boolean' && optionsOf(choice).length > 0 && !required?.includes(id)
  }
  const fields = Object.entries(properties).filter(([id]) => !isOtherBox(id))
  const confirmation: Field = { type: 'boolean' }
  const asked = fields.length > 0 ? fields : [['confirm', confirmation] as const]
  const questions = asked.map(([id, field], index) => toQuestion(id, field, index === 0 ? form.message : undefined))
  const answers = await conversation.ask(questions, signal).catch(() => undefined)
  if (!answers) return signal.aborted ? { action: 'cancel' } : DECLINED

  const content = Object.fromEntries(
    asked.flatMap(([id, field]) => {
      const answer = answers.find((given) => given.id === id)
      const value = answer && toValue(field, answer)
      return value === undefined ? [] : [[id, value]]
    }),
  )
  if (fields.length === 0) return content['confirm'] === true ? { action: 'accept', content: {} } : DECLINED
  const complete = (required ?? []).every((id) => Object.hasOwn(content, id))
  return complete ? { action: 'accept', content } : DECLINED
}

function optionsOf(field: Field): Option[] {
  if (field.type === 'boolean') return YES_OR_NO
  const source = field.items ?? field
  const described = (source.oneOf ?? source.anyOf)?.map((option) => ({
    label: option.title ?? option.const,
    description: option.description ?? undefined,
    value: option.const,
  }))
  return described ?? source.enum?.map((value) => ({ label: value, value })) ?? []
}

function toQuestion(id: string, field: Field, message: string | undefined): Question {
  const options = optionsOf(field).map(({ label, description }) => ({ label, ...(description && { description }) }))
  return {
    id,
    question: [...new Set([message, field.description].filter(Boolean))].join('\n') || (field.title ?? id),
    ...(field.title && { header: field.title }),
    ...(options.length > 0 && { options }),
    ...(field.type === 'array' && { multiSelect: true }),
  }
}

function toValue(field: Field, { selected, custom }: Answer): ElicitationContentValue | undefined {
  const typed = custom?.trim() || undefined
  const chosen = optionsOf(field)
    .filter(({ label }) => selected.includes(label))
    .map(({ value }) => value)
  switch (field.type) {
    case 'array':
      return typed || chosen.length > 0 ? [...chosen.map(String), ...(typed ? [typed] : [])] : undefined
    case 'boolean':
      return chosen[0]
    case 'string':
      return typed ?? chosen[0]
    default: {
      const isValid = field.type === 'integer' ? Number.isInteger : Number.isFinite
      return isValid(Number(typed)) ? Number(typed) : undefined
    }
  }
}
