const MAX_LENGTH = 300

/** What tells a traffic line from its neighbours, which all begin with the same envelope. The line may be cut. */
export function preview(text: string): string {
  const head = text.slice(0, MAX_LENGTH)
  if (!head.startsWith('{')) return head
  const field = (name: string): string | undefined => new RegExp(`"${name}":"([^"]*)"`).exec(head)?.[1]
  const id = /^\{(?:"jsonrpc":"2.0",)?"id":"?([\w-]+)/.exec(head)?.[1]
  const subject = /"(?:result|error)":.*/.exec(head)?.[0].replace('"result":', '')
  const words = field('method') ? [field('method'), field('sessionUpdate')] : [subject?.replace(/\}$/, '') ?? head]
  return [id && `#${id}`, ...words].filter(Boolean).join(' ')
}
