/** A JSON-RPC message of which only the envelope has been checked. */
export interface WireMessage {
  jsonrpc: '2.0'
  id?: string | number | null
  method?: string
  params?: unknown
  result?: unknown
  error?: unknown
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** `undefined` for noise. Checked by hand, since every streamed chunk passes through here. */
export function parseMessage(text: string): WireMessage | undefined {
  // A failing parse is slow, and most noise does not even look like an object.
  if (!text.startsWith('{')) return undefined
  let value: Record<string, unknown>
  try {
    value = JSON.parse(text) as Record<string, unknown>
  } catch {
    return undefined
  }
  if (value.jsonrpc !== '2.0') return undefined
  const { id, method } = value
  const hasId = typeof id === 'string' || Number.isFinite(id) || id === null
  const isValid = typeof method === 'string' ? hasId || id === undefined : hasId && method === undefined
  return isValid ? (value as unknown as WireMessage) : undefined
}
