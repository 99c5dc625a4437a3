import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  endedBySignal: { en: '{name} was ended by {signal}.', zh: '{name} 被信号 {signal} 终止。' },
  exitedWithCode: { en: '{name} exited with code {code}.', zh: '{name} 已退出，退出码为 {code}。' },
  closedPipe: {
    en: '{name} closed its input or output but kept running, so it was stopped.',
    zh: '{name} 关闭了输入或输出却仍在运行，因此已将其停止。',
  },
  outOfMemory: { en: 'Its log says that it ran out of memory.', zh: '它的日志显示内存已耗尽。' },
  sendToGoOn: { en: 'Send a message to go on.', zh: '发送一条消息即可继续。' },
  runInTerminal: {
    en: 'It starts again on next use; if this repeats, run its command in a terminal.',
    zh: '下次使用时会重新启动；如果问题反复出现，请在终端中运行它的命令。',
  },
  withStderr: { en: '{message}\nIts stderr ended with:\n{stderr}', zh: '{message}\n它的 stderr 末尾为：\n{stderr}' },
  agentStopped: { en: '{name} was stopped. It starts again on next use.', zh: '{name} 已停止，下次使用时会重新启动。' },
  frameTooLarge: {
    en: '{name} sent a message of more than {mebibytes} MiB and was stopped. Ask for less output at once.',
    zh: '{name} 发送了一条超过 {mebibytes} MiB 的消息，已被停止。请让它每次少输出一些。',
  },
  processNotEnded: { en: 'The process could not be ended: {reason}', zh: '无法结束该进程：{reason}' },
})
