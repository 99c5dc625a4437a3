import { joinTexts, type Text } from '@dsh-llm-acp/base'
import type { SignIn } from './dialect.ts'
import { texts } from './texts.ts'

type Ways = Pick<SignIn, 'command' | 'keyVariables'> & { note?: Text }

/** The ways to sign in to an agent, with the sentence that tells them to a person. */
export function signInBy({ note, ...ways }: Ways): SignIn {
  const advice = adviceOf(ways)
  if (!advice) return ways
  const hintText = note ? joinTexts(advice, note) : advice
  return { ...ways, hint: hintText.en, hintText }
}

function adviceOf({ command, keyVariables: [key] = [] }: Ways): Text | undefined {
  if (command && key) return texts.signInByCommandOrKey({ command, key })
  if (command) return texts.signInByCommand({ command })
  return key ? texts.signInByKey({ key }) : undefined
}
