export interface TextPart {
  type: 'text'
  text: string
}

export interface ImagePart {
  type: 'image'
  mimeType: string
  /** Base64, or a loader that is called only if the image is sent. */
  data: string | (() => Promise<string>)
}

export interface ToolCallPart {
  type: 'tool-call'
  name: string
  /** JSON. */
  arguments: string
}

export type Part = TextPart | ImagePart | ToolCallPart

export interface Message {
  /** Stable for as long as the message is in the conversation. */
  id: string
  /** `user` is a person's input; `context` is what the host adds, such as instructions or a summary. */
  role: 'user' | 'context' | 'assistant' | 'tool'
  content: string | readonly Part[]
  /** Who wrote an `assistant` message. Without it, whoever received the request before it. */
  author?: string
  /** A `user` message whose turn failed or was cancelled. */
  interrupted?: boolean
}

export function partsOf({ content }: Message): readonly Part[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

export function textOf(message: Message): string {
  return partsOf(message)
    .flatMap((part) => (part.type === 'text' ? [part.text] : []))
    .join('\n')
}

export function isInput({ role }: Message): boolean {
  return role === 'user' || role === 'context'
}
