import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  agentError: {
    en: '{name} answered {method} with an error: {reason} (code {code}). Fix the cause it names, or try again.',
    zh: '{name} 对 {method} 返回了错误：{reason}（代码 {code}）。请解决它指出的问题，或重试。',
  },
  quotaExceededUntil: {
    en: '{name} has used up its quota: {reason}\nThe quota resets at {time}. Send a message then, or pick another model.',
    zh: '{name} 的额度已用完：{reason}\n额度将于 {time} 重置。请届时再发送消息，或改用其他模型。',
  },
  quotaExceeded: {
    en: '{name} has used up its quota: {reason}\nSend a message once the quota has reset, or pick another model.',
    zh: '{name} 的额度已用完：{reason}\n请在额度重置后再发送消息，或改用其他模型。',
  },
  contextOverflow: {
    en: 'The conversation is too long for the model of {name}: {reason}\nCompact it, pick a model with a larger window, or start a new conversation.',
    zh: '对话超出了 {name} 所用模型的上下文窗口：{reason}\n请压缩对话、改用窗口更大的模型，或开始新的对话。',
  },
  requestTimeout: {
    en: '{name} did not answer {method} within {limit}. Try again, or raise "sessionTimeoutMs".',
    zh: '{name} 未在 {limit} 内响应 {method}。请重试，或调大 "sessionTimeoutMs"。',
  },
  tooManyRequests: {
    en: '{name} left over {limit} requests open and was stopped. Report this to its makers.',
    zh: '{name} 有超过 {limit} 个请求未结束，已被停止。请向它的开发者反馈。',
  },
  noStopReason: {
    en: '{name} ended the prompt without a stop reason. Report this to its makers.',
    zh: '{name} 结束回答时没有给出停止原因。请向它的开发者反馈。',
  },
  handshakeTimeout: {
    en: '{name} did not answer the handshake within {limit}. Check that its command and arguments start an ACP agent, or raise "initTimeoutMs".',
    zh: '{name} 未在 {limit} 内响应握手。请确认它的命令和参数启动的是 ACP 智能体，或调大 "initTimeoutMs"。',
  },
  handshakeRefused: {
    en: '{name} refused the handshake: {reason}. Check that it supports ACP.',
    zh: '{name} 拒绝了握手：{reason}。请确认它支持 ACP。',
  },
  handshakeInvalid: {
    en: '{name} sent an invalid handshake. Check that it supports ACP.',
    zh: '{name} 发送了无效的握手消息。请确认它支持 ACP。',
  },
  otherVersion: {
    en: '{name} speaks ACP version {theirs}. Use a release of it that speaks version {ours}.',
    zh: '{name} 使用的是 ACP 第 {theirs} 版。请改用支持第 {ours} 版的发行版本。',
  },
  handlerFailed: { en: 'A handler of {method} failed: {reason}', zh: '处理 {method} 时出错：{reason}' },
})
