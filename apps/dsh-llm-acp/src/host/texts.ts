import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  hostUnsupported: {
    en: 'ACP agents cannot run in {dsh}: {cause}. Update dsh-llm-acp, or see its docs/compatibility.md.',
    zh: 'ACP 智能体无法在 {dsh} 中运行：{cause}。请更新 dsh-llm-acp，或查看其 docs/compatibility.md。',
  },
  dshVersion: { en: 'dsh {version}', zh: 'dsh {version}' },
  dshUnknownVersion: { en: 'a dsh of unknown version', zh: '未知版本的 dsh' },
  lacksMethods: { en: 'it has no {methods}', zh: '它没有 {methods}' },
  logUnreadable: { en: "a conversation's log cannot be read", zh: '无法读取对话的日志' },

  partFailed: {
    en: '{part} could not start in {dsh} ({cause}). The rest of the plugin goes on. Update dsh-llm-acp, or report this.',
    zh: '{part}无法在 {dsh} 中启动（{cause}）。插件的其余部分继续运行。请更新 dsh-llm-acp，或报告此问题。',
  },
  partPage: { en: 'The settings page', zh: '设置页面' },
  partDock: { en: "The sign-in prompt and agents' command menu", zh: '登录提示和智能体命令菜单' },
  partCards: { en: 'A tool card', zh: '工具卡片' },
  partImages: { en: "The display of agents' images", zh: '智能体图片的显示' },
  partToolOrigins: { en: "The offer of your plugins' tools to agents", zh: '向智能体提供插件工具的功能' },

  lacksService: {
    en: 'There is no {service} service in {dsh}, so {consequence}.',
    zh: '{dsh} 中没有 {service} 服务，因此{consequence}。',
  },
  withoutSettings: {
    en: 'servers cannot be edited here. List them in the loader row "llm-acp"',
    zh: '无法在此编辑服务。请在加载器的 "llm-acp" 行中列出它们',
  },
  withoutSandboxPolicy: { en: 'agents treat every conversation as read-only', zh: '智能体会把所有对话视为只读' },
  withoutApprovals: { en: 'whatever an agent asks permission for is refused', zh: '智能体的所有权限请求都会被拒绝' },
  withoutQuestions: { en: "agents' questions are declined", zh: '智能体的提问会被拒绝' },
  withoutAttachments: { en: 'images cannot be sent', zh: '无法发送图片' },
  withoutCommands: { en: "agents' slash commands are not in the menu", zh: '菜单中不会出现智能体的斜杠命令' },
  withoutConnection: { en: 'the settings page cannot connect', zh: '设置页面无法连接' },

  routesRefused: {
    en: "dsh refused the servers' routes ({cause}). If another plugin has one, remove it or rename the server.",
    zh: 'dsh 拒绝了这些服务的路由（{cause}）。如果另一个插件占用了该路由，请移除该插件或重命名服务。',
  },
  purposeUnsupported: {
    en: 'dsh asked an ACP agent for "{purpose}". An agent may act on what it reads, so it answers only conversations, titles and compaction. Give that feature another model.',
    zh: 'dsh 请求 ACP 智能体处理 "{purpose}"。智能体可能依据读到的内容执行操作，因此它只处理对话、标题和压缩。请为该功能指定其他模型。',
  },
  codeMode: {
    en: "In code (PTC) mode, {dsh} refuses direct tool calls. Agents still work, but their cards show that refusal and they get none of dsh's tools. Start the conversation in another mode.",
    zh: '在代码（PTC）模式下，{dsh} 会拒绝直接的工具调用。智能体仍可工作，但其卡片只会显示该拒绝，也得不到 dsh 的工具。请用其他模式开始对话。',
  },
  toolsUnseen: {
    en: '{plugins} added tools before dsh-llm-acp was loaded, so agents are not offered them. Restart dsh, or name them in harnessTools.',
    zh: '{plugins} 在 dsh-llm-acp 加载之前添加了工具，因此这些工具不会提供给智能体。请重启 dsh，或在 harnessTools 中写出它们的名称。',
  },
  noSuchTool: {
    en: 'harnessTools names "{name}", but the conversation has no such tool. Check its spelling.',
    zh: 'harnessTools 中写有 "{name}"，但该对话没有这个工具。请检查拼写。',
  },
})
