// oxlint-disable-next-line typescript/no-explicit-any -- tests assert on whatever dsh sent
export type Json = any

export interface SessionEvent {
  type: string
  seq: number
  data: Json
  /** How the page draws a tool call or its result. */
  view?: Json
}

export interface Card {
  id: string
  /** The kind of card: `bash` for both `bash` and `acp_bash`. A call of no known kind is an `acp_tool`. */
  name: string
  /** The name in the log. */
  toolName: string
  args: Json
  /** `undefined` while the call is open. */
  output: string | undefined
  isError: boolean | undefined
  meta: Json
  /** Only for the cards that dsh draws itself. */
  resultView: Json
}

export interface Transcript {
  events: SessionEvent[]
  /** All that was streamed, including the text of a step that later failed. */
  text: string
  reasoning: string
  /** The stored blocks in order: `reasoning`, `text`, or `card:<kind of card>`. */
  order: string[]
  cards: Card[]
  /** The task panel's latest list. */
  todos: Json[] | undefined
  /** One entry for each step that reported any. */
  usage: Json[]
  /** How the last turn ended, such as `{kind: 'completed'}` or `{kind: 'error', error: {code, message}}`. */
  end: Json
  /** The approvals that the page was asked for, as `{toolName, callId, reason}`. Only for a live turn. */
  approvals: Json[]
}

export function transcriptOf(events: SessionEvent[]): Transcript {
  const all = (type: string): SessionEvent[] => events.filter((event) => event.type === type)
  const streamed = (type: string): string =>
    all('assistant/chunk')
      .flatMap(({ data }) => (data.chunk.type === type ? data.chunk.text : []))
      .join('')
  const blocks = all('assistant/message').flatMap(({ data }) => data.message.content)
  const results = new Map(all('tool/result').map((event) => [event.data.message.source.callId, event]))
  return {
    events,
    text: streamed('text-delta'),
    reasoning: streamed('reasoning-delta'),
    order: blocks.map(({ type, name }) => (type === 'tool-call' ? `card:${kindOf(name)}` : type)),
    cards: all('tool/call').map((call) => cardOf(call, results.get(call.data.callId))),
    todos: all('todo/write').at(-1)?.data.todos,
    usage: all('assistant/message').flatMap(({ data }) => data.usage ?? []),
    end: all('turn/end').at(-1)?.data.reason,
    approvals: [],
  }
}

export function kindOf(toolName: string): string {
  return toolName.replace(/^acp_(?!tool$)/, '')
}

function cardOf(call: SessionEvent, result: SessionEvent | undefined): Card {
  const block = result?.data.message.content[0]
  return {
    id: call.data.callId,
    name: kindOf(call.data.name),
    toolName: call.data.name,
    args: JSON.parse(call.data.arguments),
    output: block?.content.map(({ text }: Json) => text ?? '').join(''),
    isError: block && block.isError === true,
    meta: result?.data.meta,
    resultView: result?.view?.view,
  }
}
