import type { PermissionOption, RequestPermissionRequest } from '@agentclientprotocol/sdk'
import type { Dialect } from '@dsh-llm-acp/dialects'
import { codeBlock, withDistinctLabels, wordsFor, type Asking } from './asking.ts'
import { texts } from './texts.ts'

export function allows({ kind }: PermissionOption): boolean {
  return kind === 'allow_once' || kind === 'allow_always'
}

/** The option that means a plain yes. There is none if the agent offers several ways to allow once, or no way. */
export function plainYes({ options }: RequestPermissionRequest, dialect: Dialect): PermissionOption | undefined {
  const once = options.filter(({ kind }) => kind === 'allow_once')
  return once.length === 1 ? once[0] : once.find(({ optionId }) => optionId === dialect.permissions?.allowOption)
}

/** Puts the agent's own options to the user as a question. Gives nothing unless a person picks one. */
export async function chooseOption(
  options: readonly PermissionOption[],
  summary: string,
  asking: Asking,
): Promise<PermissionOption | undefined> {
  const offered = withDistinctLabels(options.map((option) => ({ label: wordsFor(asking, option.name), option })))
  const [headline = '', ...rest] = summary.split('\n')
  const question = {
    id: 'choice',
    question: headline,
    // A question's own text loses its line breaks.
    ...(rest.length > 0 && { detail: codeBlock(rest.join('\n')) }),
    options: offered.map(({ label, option }) => ({
      label,
      ...(option.kind === 'allow_always' && { description: wordsFor(asking, texts.lastingOption()) }),
    })),
  }
  const answers = await asking.conversation?.ask?.([question], asking.signal)
  return offered.find(({ label }) => answers?.[0]?.selected.includes(label))?.option
}
