import { defineTexts } from '@dsh-llm-acp/base'

export const TEXTS = defineTexts({
  unknownAction: { en: 'The page asked for an unknown action. Reload it.', zh: '页面请求了未知的操作。请刷新页面。' },
  badParameter: {
    en: 'The page sent an invalid or oversized "{name}". Shorten the input, or reload the page.',
    zh: '页面发送的“{name}”无效或过长。请缩短输入，或刷新页面。',
  },
  jobLost: {
    en: 'The outcome is not known, because the host restarted or too much time has passed. Try again.',
    zh: '宿主已重启或时间过久，无法得知结果。请重试。',
  },
  unexpected: {
    en: '{error}. If it happens again, please report it.',
    zh: '出现意外错误：{error}。如果再次出现，请向我们报告。',
  },

  agentUnlisted: {
    en: 'The registry no longer lists "{agent}". Refresh the list.',
    zh: '注册表中已没有“{agent}”。请刷新列表。',
  },
  installRunning: {
    en: '{name} is being installed already. Wait for that, or cancel it.',
    zh: '{name} 已在安装中。请等待安装完成，或取消它。',
  },
  noAnswer: {
    en: 'No answer came within {seconds} s. The traffic shows what the agent did.',
    zh: '{seconds} 秒内没有收到回答。可在通信记录中查看智能体做了什么。',
  },

  serverRemoved: {
    en: 'The server "{id}" has been removed. Add it again to use it.',
    zh: '服务“{id}”已被移除。如需使用，请重新添加。',
  },
  inlineServer: {
    en: "{name} comes from the plugin's inline config. Remove it there.",
    zh: '{name} 来自插件的内联配置。请在那里移除。',
  },
  serversNotMap: {
    en: '"servers" is not a map. Correct it in the configuration file first.',
    zh: '“servers”不是映射。请先在配置文件中更正。',
  },
  unreadableKey: {
    en: 'This server\'s "{key}" cannot be read. Correct it in the configuration file.',
    zh: '无法读取此服务的“{key}”。请在配置文件中更正。',
  },
  conflict: { en: 'Changed elsewhere too: {fields}.', zh: '以下内容也在别处被修改了：{fields}。' },
  mcpServerGone: {
    en: 'The MCP server "{name}" was removed or replaced elsewhere. Saving anyway adds it again, without its stored values.',
    zh: 'MCP 服务“{name}”已在别处被移除或替换。仍然保存会重新添加它，但不含原先保存的值。',
  },
  badVariableName: {
    en: "A variable's name may hold only letters, digits and _, and cannot start with a digit. Correct the marked name.",
    zh: '变量名只能含有字母、数字和 _，且不能以数字开头。请更正标出的名称。',
  },
  badHeaderName: {
    en: "A header's name may hold letters, digits and -, but no space or colon. Correct the marked name.",
    zh: '请求头名称可以含有字母、数字和 -，但不能有空格或冒号。请更正标出的名称。',
  },
  keyNotStored: {
    en: 'The key could not be stored among the credentials: {cause}. Correct that, and enter the key again.',
    zh: '无法把密钥存入凭据：{cause}。请解决后重新输入密钥。',
  },

  badCommand: { en: 'The command {fault}.', zh: '命令{fault}。' },
  noExpansion: {
    en: 'No shell runs the command to fill in {variable}. Write the value itself, or name a credential as {example}.',
    zh: '命令不经过 shell 运行，无法填入 {variable}。请直接写出值，或用 {example} 引用凭据。',
  },
  maskedValue: { en: 'Type the value again in place of {mask}.', zh: '请在 {mask} 的位置重新输入值。' },
})
