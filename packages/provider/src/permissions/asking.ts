import { compact, render, revealControls, type Text } from '@dsh-llm-acp/base'
import type { Answer, Question } from '@dsh-llm-acp/dialects'
import type { Conversation } from '../conversation.ts'

/** What putting a question to the user takes. */
export interface Asking {
  conversation: Conversation | undefined
  signal: AbortSignal
  /** Hides secrets in the agent's words. */
  mask?(text: string): string
}

/** Words of ours in the user's language, or an agent's, without secrets or control characters. */
export function wordsFor({ conversation, mask }: Asking, words: string | Text): string {
  const rendered = render(words, conversation?.locale?.())
  return revealControls(mask?.(rendered) ?? rendered)
}

/** Asks an agent's own questions. Their answers name each option by the label that the agent gave it. */
export async function askForAgent(questions: readonly Question[], asking: Asking): Promise<Answer[] | undefined> {
  const show = (words: string | undefined): string | undefined => words && wordsFor(asking, words)
  const shown = questions.map(({ question, header, detail, options, ...rest }) =>
    compact({
      ...rest,
      question: wordsFor(asking, question),
      header: show(header),
      detail: show(detail),
      options:
        options &&
        withDistinctLabels(
          options.map(({ label, description }) =>
            compact({ label: wordsFor(asking, label), description: show(description) }),
          ),
        ),
    }),
  )
  const answers = await asking.conversation?.ask?.(shown, asking.signal).catch(() => undefined)
  return answers?.map((answer) => {
    const at = shown.findIndex(({ id }) => id === answer.id)
    const given = (label: string): string =>
      questions[at]?.options?.find((_, index) => shown[at]!.options![index]!.label === label)?.label ?? label
    return { ...answer, selected: answer.selected.map(given) }
  })
}

/** An answer names an option by its label, so equal labels are numbered. */
export function withDistinctLabels<Option extends { label: string }>(options: readonly Option[]): Option[] {
  const isRepeated = new Set(options.map(({ label }) => label)).size < options.length
  return options.map((option, index) => (isRepeated ? { ...option, label: `${index + 1}. ${option.label}` } : option))
}

/** Markdown that shows any text as it is. */
export function codeBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}\n${text}\n${fence}`
}
