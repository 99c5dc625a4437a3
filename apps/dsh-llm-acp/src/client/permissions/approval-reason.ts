// What both halves of the plugin know of an approval.
import { defineTexts } from '@dsh-llm-acp/base'

export const CHOICES = defineTexts({
  reject: { en: 'Reject', zh: '拒绝' },
  conversation: { en: 'Allow for this conversation', zh: '在本次对话中允许' },
  once: { en: 'Allow once', zh: '允许一次' },
})

/** dsh's own panel joins lines with a space, which would make two commands read as one. So each break is marked. */
export function toReason(summary: string): string {
  return summary.replaceAll('\n', ' ↵\n')
}

export function linesOfReason(reason: string): string[] {
  return reason.split(' ↵\n')
}
