import type { Message } from '@dsh-llm-acp/prompt'

const CUT: Message = { id: 'compaction-cut', role: 'assistant', content: '[The part to summarise ends here.]' }

/**
 * dsh appends its instruction to a prefix of the conversation, which may end with a request cut off from its reply.
 * Whatever follows the last reply is sent as a request, so the agent would act on that one again.
 */
export function compactionMessages(messages: readonly Message[]): Message[] {
  return messages.toSpliced(-1, 0, CUT)
}
