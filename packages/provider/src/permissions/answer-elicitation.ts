import type {
  CreateElicitationRequest,
  CreateElicitationResponse,
  ElicitationContentValue,
} from '@agentclientprotocol/sdk'
import { joinTexts } from '@dsh-llm-acp/base'
import type { Question } from '@dsh-llm-acp/dialects'
import * as z from 'zod/mini'
import type { Conversation } from '../conversation.ts'
import { withDistinctLabels, wordsFor, type Asking } from './asking.ts'
import { choicesOf, fieldSchema, hintOf, readAnswer, type AskedField, type Field } from './form-field.ts'
import { texts } from './texts.ts'

const formSchema = z.object({
  message: z.string(),
  requestedSchema: z.object({
    properties: z._default(z.record(z.string(), fieldSchema), {}),
    required: z.nullish(z.array(z.string())),
  }),
})
const linkSchema = z.object({ mode: z.literal('url'), message: z.string(), url: z.url({ protocol: /^https?$/ }) })

const DECLINED: CreateElicitationResponse = { action: 'decline' }
const DISMISSED: CreateElicitationResponse = { action: 'cancel' }
/** How often a field is asked while its answer breaks its limits. */
const TRIES = 3

/** Puts a form or a link to the user. With nobody to ask, or on any failure, it is declined. */
export async function answerElicitation(
  request: CreateElicitationRequest,
  conversation: Conversation | undefined,
  signal: AbortSignal,
  mask?: (text: string) => string,
): Promise<CreateElicitationResponse> {
  if (!conversation?.ask) return DECLINED
  const asking = { conversation, signal, mask }
  const link = linkSchema.safeParse(request).data
  const form = formSchema.safeParse(request).data
  const answered = link ? offerLink(link, asking) : form && fillIn(form, asking)
  return (await answered?.catch(() => (signal.aborted ? DISMISSED : DECLINED))) ?? DECLINED
}

/** The link is never opened for the user, who sees all of it and the site that it really leads to. */
async function offerLink(link: z.infer<typeof linkSchema>, asking: Asking): Promise<CreateElicitationResponse> {
  const { href, host } = new URL(link.url)
  const consent = wordsFor(asking, texts.useLink())
  const question: Question = {
    id: 'link',
    header: wordsFor(asking, texts.linkTo({ host })),
    question: wordsFor(asking, link.message),
    detail: `<${wordsFor(asking, href)}>`,
    options: [{ label: consent }, { label: wordsFor(asking, texts.declineLink()) }],
  }
  const answers = await asking.conversation?.ask?.([question], asking.signal)
  if (!answers) return DISMISSED
  return answers[0]?.selected.includes(consent) ? { action: 'accept' } : DECLINED
}

async function fillIn(form: z.infer<typeof formSchema>, asking: Asking): Promise<CreateElicitationResponse> {
  const { properties, required } = form.requestedSchema
  const isConfirmation = Object.keys(properties).length === 0
  let open = fieldsOf(isConfirmation ? { confirm: { type: 'boolean' } } : properties, required ?? [], asking)
  const content = new Map<string, ElicitationContentValue>()

  for (let tries = 0; open.length > 0; tries++) {
    if (tries === TRIES) return DECLINED
    const lead = tries === 0 ? form.message : wordsFor(asking, texts.answerAgain())
    const questions = open.map((field, index) => toQuestion(field, index === 0 ? lead : undefined, asking))
    const answers = await asking.conversation?.ask?.(questions, asking.signal)
    if (!answers) return DISMISSED
    open = open.filter((field) => {
      const answer = answers.find(({ id }) => id === field.id)
      const read = readAnswer(field, answer)
      if (read !== 'invalid' && read.value !== undefined) content.set(field.id, read.value)
      return read === 'invalid'
    })
  }
  if (isConfirmation) return content.get('confirm') === true ? { action: 'accept', content: {} } : DECLINED
  const isComplete = (required ?? []).every((id) => content.has(id))
  return isComplete ? { action: 'accept', content: Object.fromEntries(content) } : DECLINED
}

function fieldsOf(properties: Record<string, Field>, required: readonly string[], asking: Asking): AskedField[] {
  // Agents pair a choice with a box for another answer. Every question takes free text, so that would ask twice.
  const choiceOf = (id: string): string | undefined => {
    const choice = /^(.+)_(?:custom|note)$/.exec(id)?.[1] ?? ''
    const isBox = Object.hasOwn(properties, choice) && choicesOf(properties[choice]!).length > 0
    return isBox && !required.includes(id) ? choice : undefined
  }
  const withBox = new Set(Object.keys(properties).map(choiceOf))
  const yesOrNo = [
    { label: wordsFor(asking, texts.yes()), value: true },
    { label: wordsFor(asking, texts.no()), value: false },
  ]
  return Object.entries(properties)
    .filter(([id]) => choiceOf(id) === undefined)
    .map(([id, field]) => {
      const choices = choicesOf(field).map((option) => ({ ...option, label: wordsFor(asking, option.label) }))
      const options = field.type === 'boolean' ? yesOrNo : withDistinctLabels(choices)
      return { ...field, id, options, takesOther: withBox.has(id) }
    })
}

function toQuestion(field: AskedField, lead: string | undefined, asking: Asking): Question {
  const words = [...new Set([lead, field.description].filter(Boolean))].join('\n') || (field.title ?? field.id)
  const options = field.options.map(({ label, description }) => ({
    label,
    ...(description && { description: wordsFor(asking, description) }),
  }))
  const hint = hintOf(field)
  return {
    id: field.id,
    question: wordsFor(asking, hint.en ? joinTexts(words, hint) : words),
    ...(field.title && { header: wordsFor(asking, field.title) }),
    ...(options.length > 0 && { options }),
    ...(field.type === 'array' && { multiSelect: true }),
  }
}
