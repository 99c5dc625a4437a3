import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  sessionBusy: {
    en: '{name} is still working on a prompt. Wait for it, or cancel it.',
    zh: '{name} 仍在处理上一条消息。请等待或取消它。',
  },
  sessionClosed: {
    en: '{name} no longer has this session open. Restore it, or open a new one.',
    zh: '{name} 的这个会话已关闭。请恢复它，或新建一个会话。',
  },
  sessionLost: {
    en: '{name} lost this session: {reason}\nSend a message to go on.',
    zh: '{name} 丢失了这个会话：{reason}\n发送一条消息即可继续。',
  },
  noSessionId: {
    en: '{name} gave a new session no id of its own. Report this to its makers.',
    zh: '{name} 没有为新会话分配独立的 id。请向它的开发者反馈。',
  },
  cannotStopTask: {
    en: '{name} offers no way to stop "{task}" from here. Ask it to stop the job.',
    zh: '{name} 不支持从这里停止“{task}”。请让它自己停止该任务。',
  },
  selectionRefused: {
    en: '{name} did not switch to the {setting} "{value}": {reason}. {advice}',
    zh: '{name} 未能将{setting}切换为 "{value}"：{reason}。{advice}',
  },
  model: { en: 'model', zh: '模型' },
  mode: { en: 'mode', zh: '模式' },
  effort: { en: 'effort', zh: '推理强度' },
  option: { en: '"{id}" value', zh: '选项 "{id}" ' },
  noSuchChoice: { en: 'it offers no such choice', zh: '它不提供这一选择' },
  reportsOther: { en: 'it reports "{value}"', zh: '它报告的值是 "{value}"' },
  chooseOneOf: { en: 'Choose one of: {values}.', zh: '请从以下值中选择：{values}。' },
  leaveAtDefault: { en: 'Leave it at its default.', zh: '请保留默认值。' },
  transportUnsupported: {
    en: 'The MCP server "{server}" was left out, because the agent does not support {transport}.',
    zh: '已略过 MCP 服务 "{server}"，因为该智能体不支持 {transport}。',
  },
  mcpCommandNotFound: {
    en: 'The MCP server "{server}" was left out, because its command was not found. Install it, or give its full path.',
    zh: '已略过 MCP 服务 "{server}"，因为找不到它的命令。请安装该命令，或填写完整路径。',
  },
  listenerFailed: { en: 'A session listener failed: {reason}', zh: '会话监听器出错：{reason}' },
  questionFailed: {
    en: 'A question was refused because its handler failed: {reason}',
    zh: '处理提问时出错，已拒绝该提问：{reason}',
  },
})
