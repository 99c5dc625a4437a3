import { join } from 'node:path'
import type { Message, Provider } from '@dsh-llm-acp/provider'
import { script } from '@dsh-llm-acp/testkit'

/** A turn that has not ended by then counts as lost. */
const PATIENCE_MS = 120_000

export interface TurnRecord {
  conversation: number
  /** Unique, and found in prompts by `MARKS`. */
  mark: string
  /** The failure's code, or else the kind of finish. */
  ending: string
  isAnswerWhole: boolean
  openCards: number
}

export const MARKS: RegExp = /request-\d+-\d+/g

interface ConverseOptions {
  provider: Provider
  server: string
  conversation: number
  turns: number
  /** Each run of a request adds a line to the file named by its mark in this folder. */
  runsFolder: string
}

/** Holds one conversation as a host would, going on with a new message after a failure. */
export async function* converse(options: ConverseOptions): AsyncGenerator<TurnRecord> {
  const { provider, server, conversation, runsFolder } = options
  const messages: Message[] = []
  for (let index = 0; index < options.turns; index++) {
    const mark = `request-${conversation}-${index}`
    const [first, second] = [`Working on ${conversation}.${index}. `, `Done with ${conversation}.${index}.`]
    const during = [{ append: join(runsFolder, mark) }, { sleep: Math.random() * 100 }]
    const content = script({ say: first }, { tool: { title: 'work', during, output: 'ok' } }, { say: second })
    messages.push({ id: mark, role: 'user', content })

    const turn = provider.startTurn({
      server,
      messages: [...messages],
      conversation: { id: String(conversation), cwd: runsFolder, policy: () => ({ preset: 'danger-full-access' }) },
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    let [text, ending, openCards] = ['', 'no finish', 0]
    for await (const event of turn) {
      if (event.type === 'text') text += event.text
      else if (event.type === 'tool-call') openCards++
      else if (event.type === 'tool-result') openCards--
      else if (event.type === 'finish')
        ending = 'failure' in event.finish ? event.finish.failure.code : event.finish.kind
    }
    if (ending === 'stop') messages.push({ id: `answer-${mark}`, role: 'assistant', author: server, content: text })
    // A request that never reached a dying agent goes with the next one, and is answered first.
    yield { conversation, mark, ending, isAnswerWhole: text.endsWith(first + second), openCards }
  }
}
