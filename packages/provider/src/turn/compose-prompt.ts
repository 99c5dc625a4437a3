import type { ContentBlock } from '@agentclientprotocol/sdk'
import { AcpError } from '@dsh-llm-acp/connection'
import { imagesOf, renderPrompt, textOf, type RenderInput } from '@dsh-llm-acp/prompt'
import type { AgentRuntime } from '../server/agent-runtime.ts'
import type { OpenSession } from '../server/open-session.ts'

/** Fits a prompt to one agent. `command` is the id of the message if it is one of the agent's slash commands. */
export async function composePrompt(
  runtime: AgentRuntime,
  { session, connection }: OpenSession,
  input: RenderInput,
): Promise<{ content: ContentBlock[]; command?: string }> {
  const acceptsImages = connection.handshake.agentCapabilities?.promptCapabilities?.image === true
  const words = input.request.filter(({ role }) => role === 'user')
  if (!acceptsImages && imagesOf(input.request).length > 0) {
    throw new AcpError(
      'IMAGES_UNSUPPORTED',
      `${runtime.server.name} does not accept images. Send the message without them, or pick another model.`,
    )
  }

  // A new session may not have listed its commands yet.
  const commands = session.commands.length > 0 ? session.commands : (runtime.catalogue.offerings?.commands ?? [])
  const name = words.length === 1 ? /^\/(\S+)/.exec(textOf(words[0]!))?.[1] : undefined
  if (commands.some((command) => command.name === name) && !runtime.dialect.brokenCommands?.includes(name!)) {
    return { content: await renderPrompt({ request: words }), command: words[0]!.id }
  }

  const content = await renderPrompt({ ...input, historyImages: acceptsImages })
  const { guardPrompt } = runtime.dialect
  if (!guardPrompt) return { content }
  return {
    content: content.map((block) => (block.type === 'text' ? { ...block, text: guardPrompt(block.text) } : block)),
  }
}
