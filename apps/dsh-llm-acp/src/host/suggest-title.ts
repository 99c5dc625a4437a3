import type { DshContext, DshSession } from './dsh.ts'

/** dsh's own limit, by default. */
const MAX_BYTES = 80
const ECHO_LENGTH = 24

/** Names a conversation as its agent does, unless the user has named it. */
export function suggestTitle(ctx: DshContext, session: DshSession, suggestion: string): void {
  const current = ctx.get('sessionTitle')?.get(session)
  const title = clip(oneLine(suggestion))
  if (!current || current.source.kind === 'user' || current.title === title || isEcho(session, title)) return
  // `rename` would mark the title as the user's own, and dsh allows no second title provider.
  const source = { kind: 'provider', provider: 'llm-acp' }
  session.append('session/title', { title, messageSeqs: current.messageSeqs, source })
}

/** Until they have thought of a title, agents use the start of a prompt, which may be dsh's instructions. */
function isEcho(session: DshSession, title: string): boolean {
  const start = title.replace(/(…|\.\.\.)$/, '').slice(0, ECHO_LENGTH)
  const blocks = session.deriveMessages().flatMap(({ role, content }) => (role === 'user' ? content : []))
  return (
    /^(<|$)/.test(start) ||
    blocks.some((block) => block.type === 'text' && oneLine(block.text.slice(0, 1000)).startsWith(start))
  )
}

function oneLine(text: string): string {
  return text.replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim()
}

function clip(title: string): string {
  if (Buffer.byteLength(title) <= MAX_BYTES) return title
  const { read } = new TextEncoder().encodeInto(title, new Uint8Array(MAX_BYTES - Buffer.byteLength('…')))
  return `${title.slice(0, read)}…`
}
