import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  signInByCommand: {
    en: 'Run `{command}` in a terminal and sign in.',
    zh: '请在终端中运行 `{command}` 并登录。',
  },
  signInByKey: {
    en: 'Set {key} in the server’s env.',
    zh: '请在该服务的环境变量中设置 {key}。',
  },
  signInByCommandOrKey: {
    en: 'Run `{command}` in a terminal and sign in, or set {key} in the server’s env.',
    zh: '请在终端中运行 `{command}` 并登录，或在该服务的环境变量中设置 {key}。',
  },
  codexKeyReplacesLogin: {
    en: 'A key also needs `authMethod: api-key`, which replaces Codex’s stored login.',
    zh: '使用密钥时还需设置 `authMethod: api-key`，这会替换 Codex 已保存的登录。',
  },
  qwenKeyNeedsEndpoint: {
    en: 'A key also needs OPENAI_BASE_URL and OPENAI_MODEL.',
    zh: '使用密钥时还需设置 OPENAI_BASE_URL 和 OPENAI_MODEL。',
  },
  subagentActsUnasked: {
    en: 'If you allow this subagent, it can run commands and edit files without asking.',
    zh: '如果允许这个子智能体，它可以不经询问运行命令和修改文件。',
  },
  requestCutShort: {
    en: 'The agent shows only the start of this call. Allowing it also allows the rest, unseen.',
    zh: '智能体只显示了这次调用的开头。允许它也就允许了未显示的其余部分。',
  },
  opencodeConfigUnreadable: {
    en: 'OPENCODE_CONFIG_CONTENT in the server’s env is not valid JSON, so the rules that make OpenCode ask cannot be added to it. Correct it, or move it into opencode.json.',
    zh: '该服务环境变量中的 OPENCODE_CONFIG_CONTENT 不是有效的 JSON，因此无法在其中加入让 OpenCode 先询问的规则。请修正它，或将其移入 opencode.json。',
  },
  kimiKeyNeedsModel: {
    en: 'A key also needs KIMI_MODEL_NAME.',
    zh: '使用密钥时还需设置 KIMI_MODEL_NAME。',
  },
})
