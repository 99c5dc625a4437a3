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
  presetTightened: {
    en: 'The turn was stopped, because {name} cannot change to {setting} while it works. Send a message to go on.',
    zh: '{name} 无法在工作时切换到 {setting}，因此这一轮已停止。发送消息即可继续。',
  },
  planMode: { en: 'plan mode', zh: '计划模式' },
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
  yes: { en: 'Yes', zh: '是' },
  no: { en: 'No', zh: '否' },
  defaultIs: { en: 'The default is {value}.', zh: '默认值为 {value}。' },
  wholeNumber: { en: 'Give a whole number.', zh: '请输入整数。' },
  anyNumber: { en: 'Give a number.', zh: '请输入数字。' },
  atLeast: { en: 'At least {limit}.', zh: '不小于 {limit}。' },
  atMost: { en: 'At most {limit}.', zh: '不大于 {limit}。' },
  atLeastCharacters: { en: 'At least {limit} characters.', zh: '至少 {limit} 个字符。' },
  atMostCharacters: { en: 'At most {limit} characters.', zh: '最多 {limit} 个字符。' },
  atLeastChoices: { en: 'Choose at least {limit}.', zh: '至少选择 {limit} 项。' },
  atMostChoices: { en: 'Choose at most {limit}.', zh: '最多选择 {limit} 项。' },
  mustMatch: { en: 'It must match {pattern}.', zh: '必须匹配 {pattern}。' },
  inFormat: { en: 'Its format is {format}.', zh: '格式为 {format}。' },
  answerAgain: { en: 'The agent cannot take that answer. Try again.', zh: '智能体无法接受该回答，请重试。' },
  linkTo: { en: 'The agent asks you to visit {host}', zh: '智能体请你访问 {host}' },
  useLink: { en: 'I have opened the link', zh: '我已打开链接' },
  declineLink: { en: 'Decline', zh: '拒绝' },
  sandboxBlockedEdit: {
    en: 'The sandbox does not let {name} change {path} under {preset}, so you were not asked. {waysOn}',
    zh: '在 {preset} 下，沙箱不允许 {name} 修改 {path}，因此没有询问你。{waysOn}',
  },
  sandboxMayHaveBlocked: {
    en: '{name} runs in a sandbox for {preset}, which seems to have refused a write. {waysOn}',
    zh: '{name} 运行在 {preset} 沙箱中，沙箱似乎拒绝了一次写入。{waysOn}',
  },
  waysPastSandbox: {
    en: 'To allow it, choose another preset, add the folder to "writablePaths", or let the agent use a tool of the host through "harnessTools", such as bash, write or edit.',
    zh: '如需允许，请选择其他权限预设、将该文件夹加入 "writablePaths"，或通过 "harnessTools" 让智能体使用宿主的工具，例如 bash、write 或 edit。',
  },
  lastingOption: { en: 'The agent may not ask again.', zh: '智能体之后可能不再询问。' },
  subagentRefused: {
    en: 'A subagent of {name} was not started, because it would edit any file without asking. To allow subagents, set "sandbox: always" for this server, or choose full access.',
    zh: '未启动 {name} 的子智能体，因为它会不经询问就修改任何文件。如需允许子智能体，请为此服务设置 "sandbox: always"，或选择完全访问。',
  },
  changedUnasked: {
    en: 'The turn was stopped, because {name} made a change that {preset} does not allow, without approval ({title}). Check the change. {next}',
    zh: '{name} 未经批准做出了 {preset} 不允许的修改（{title}），因此这一轮已停止。请检查该修改。{next}',
  },
  sandboxedFromNow: {
    en: 'Until its version changes, it runs in the sandbox.',
    zh: '在其版本变化之前，它将在沙箱中运行。',
  },
  turnSandboxOn: {
    en: 'To prevent this, set "sandbox: always" for this server.',
    zh: '要防止此类情况，请为此服务设置 "sandbox: always"。',
  },
  beyondSandbox: {
    en: 'Its command starts it through {client}, where the sandbox does not reach. Install the agent on this machine and use its own command.',
    zh: '它的命令通过 {client} 启动它，而沙箱无法约束那里。请在本机安装该智能体，并使用它自己的命令。',
  },
  pastSandbox: {
    en: 'The sandbox did not stop it. If the command of this server starts the agent through a service such as Docker, use the agent’s own command instead.',
    zh: '沙箱未能阻止该修改。如果此服务的命令通过 Docker 之类的服务启动智能体，请改用智能体自己的命令。',
  },
  refusedFromNow: {
    en: 'No sandbox can reach it, so until its version changes it is sent nothing under this preset.',
    zh: '沙箱无法约束它，因此在其版本变化之前，不会再在此权限预设下向它发送任何内容。',
  },
  tooLongToShow: {
    en: 'A request of {name} was refused, because it is too long to be shown whole. Ask the agent to work in smaller steps.',
    zh: '{name} 的一个请求因过长而无法完整显示，已被拒绝。请让智能体分成更小的步骤。',
  },
})
