import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  invalidPreset: {
    en: 'There is no preset "{preset}". Use read-only, workspace-write or danger-full-access.',
    zh: '不存在权限预设“{preset}”。请使用 read-only、workspace-write 或 danger-full-access。',
  },
  presetUnenforceable: {
    en: 'Nothing was sent to {name}, because only a sandbox can hold it to {preset}. {reason} You can also choose full access outside plan mode, or {setting}',
    zh: '未向 {name} 发送任何内容，因为只有沙箱才能让它遵守 {preset}。{reason}你也可以在计划模式之外选择完全访问，或者{setting}',
  },
  turnSandboxOff: {
    en: 'set "sandbox: off" for this server, after which nothing stops it from changing any file.',
    zh: '为此服务设置 "sandbox: off"，此后它可以不受限制地修改任何文件。',
  },
  stopAskingForSandbox: {
    en: 'set "sandbox: auto" and "approvals: ask" for this server.',
    zh: '为此服务设置 "sandbox: auto" 和 "approvals: ask"。',
  },
  sandboxBlockedStart: {
    en: '{name} could not start, because {path} is read-only in the sandbox. If the agent keeps its state there, add it to "writablePaths" for this server.',
    zh: '{name} 无法启动，因为 {path} 在沙箱中是只读的。如果智能体在那里保存状态，请将它加入此服务的 "writablePaths"。',
  },
})
