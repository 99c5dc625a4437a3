import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  warning: { en: '{name}: {text}', zh: '{name}：{text}' },
  spawnFailed: { en: '{name} could not be started: {reason}', zh: '{name} 无法启动：{reason}' },
  stoppedWhileStarting: {
    en: '{name} was stopped while starting. Try again.',
    zh: '{name} 在启动过程中被停止。请重试。',
  },
  dumpEnded: {
    en: 'The debug dump has ended, because {file} cannot be written: {cause}',
    zh: '调试转储已停止，因为无法写入 {file}：{cause}',
  },
  dumpTooLarge: { en: 'it would pass its limit of {mebibytes} MiB', zh: '它将超过 {mebibytes} MiB 的上限' },
  cannotListSessions: {
    en: '{name} does not list its sessions. Start a new conversation instead.',
    zh: '{name} 不提供会话列表。请改为开始新的对话。',
  },
})
