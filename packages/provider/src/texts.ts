import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  opensOnlyWithoutTools: {
    en: '{name} failed to open a session with the host’s tools, so it goes on without them.',
    zh: '{name} 无法在带有宿主工具的情况下打开会话，因此将不使用这些工具继续。',
  },
  noBridge: {
    en: '{name} was not given the host’s tools, because they need a `bridge`. Pass `createToolBridge()` to `createProvider`.',
    zh: '宿主的工具需要 `bridge`，因此没有提供给 {name}。请把 `createToolBridge()` 传给 `createProvider`。',
  },
  readTwice: {
    en: 'This turn already has a reader. Read either the turn or its `events`, in one loop; `onEvent` can listen beside it.',
    zh: '这一轮已有读取者。请在一个循环中读取该轮本身或它的 `events`；如需同时监听，可使用 `onEvent`。',
  },
  ignoresMcpServers: {
    en: '{name} ignores the MCP servers that it is given, so neither the host’s tools nor `mcpServers` reach it.',
    zh: '{name} 会忽略传给它的 MCP 服务，因此宿主的工具和 `mcpServers` 对它都不可用。',
  },
  freeFallback: {
    en: '{name} would send the conversation to {model}, a free model that its vendor hosts, so nothing was sent. Pick a model by name, or sign in.',
    zh: '{name} 会把对话发给其厂商托管的免费模型 {model}，因此没有发送任何内容。请按名称选择一个模型，或先登录。',
  },
  unknownServer: {
    en: 'No ACP server "{id}" is configured. Add it under "servers", or pick another model.',
    zh: '没有配置名为“{id}”的 ACP 服务。请在“servers”下添加它，或选择其他模型。',
  },
  invalidServer: { en: '{name} cannot be used. {problem}', zh: '{name} 无法使用。{problem}' },
  serverChanged: {
    en: 'The settings of {name} changed as it was starting. Try again.',
    zh: '{name} 启动时，它的设置发生了变化。请重试。',
  },
  providerClosed: {
    en: 'The turn on "{name}" was stopped, because ACP support is shutting down. Its work may be partly done; check it before you go on.',
    zh: 'ACP 支持正在关闭，因此“{name}”上的这一轮已停止。工作可能只完成了一部分，请先检查再继续。',
  },
  turnInProgress: {
    en: 'Nothing was sent to "{name}", because the conversation has a turn running. Steer or cancel that turn.',
    zh: '对话中有一轮正在运行，因此没有向“{name}”发送任何内容。请引导或取消那一轮。',
  },
  noWorkspace: {
    en: 'Nothing was sent to {name}, because the workspace "{cwd}" is not a folder. Create it, or choose another.',
    zh: '工作区“{cwd}”不是文件夹，因此没有向 {name} 发送任何内容。请创建它，或另选一个。',
  },
  nothingToSend: {
    en: '{name} has already been sent this request, and may have acted on it. Send a new message.',
    zh: '这条请求已经发送给 {name}，它可能已经执行过。请发送一条新消息。',
  },
  storeFailed: {
    en: 'Nothing was sent to "{name}", because the conversation’s state could not be read or saved: {cause}. Free some disk space or fix the permissions, then send the message again.',
    zh: '无法读取或保存对话状态（{cause}），因此没有向“{name}”发送任何内容。请释放磁盘空间或修正权限，然后重新发送。',
  },
  imagesUnsupported: {
    en: '{name} does not accept images. Send the message without them, or pick another model.',
    zh: '{name} 不接受图片。请去掉图片后再发送，或选择其他模型。',
  },
  historyCut: {
    en: 'This conversation is too long for the model, so {name} was given part of it. Messages left out from the middle: {messages}. Messages shortened: {shortened}.',
    zh: '这段对话超出了模型的容量，因此只向 {name} 提供了一部分。从中间略去的消息：{messages} 条。缩短的消息：{shortened} 条。',
  },
  sessionNotFound: {
    en: '{name} could not open the session "{id}" in this workspace. List its sessions again, and pick another.',
    zh: '{name} 无法在此工作区打开会话“{id}”。请重新列出它的会话，再选一个。',
  },
  modeRefused: {
    en: '{name} cannot be held to {preset}: mode "{mode}" could not be set ({cause}). Its modes are: {modes}. Name one in servers.{id}.modeMap.',
    zh: '无法让 {name} 遵守 {preset}：模式“{mode}”设置失败（{cause}）。它的模式有：{modes}。请在 servers.{id}.modeMap 中指定一个。',
  },
  noSuchMode: { en: 'it offers no such mode', zh: '它没有这个模式' },
  none: { en: 'none', zh: '无' },
  modelRefused: {
    en: '{name} refused the model "{model}". Pick another. {cause}',
    zh: '{name} 拒绝了模型“{model}”。请选择其他模型。{cause}',
  },
  bridgeFailed: { en: 'Nothing was sent to {name}. {cause}', zh: '没有向 {name} 发送任何内容。{cause}' },
  cancelled: { en: 'The turn on {name} was cancelled.', zh: '{name} 上的这一轮已取消。' },
  timedOut: {
    en: 'The turn on {name} was stopped at its time limit. Its work may be partly done; send a message to go on.',
    zh: '{name} 上的这一轮已到时间上限，因此停止。工作可能只完成了一部分，发送消息即可继续。',
  },
  outputOverflow: {
    en: 'The turn was stopped, because over 128 MiB of output from {name} was waiting unread. Ask for less.',
    zh: '{name} 有超过 128 MiB 的输出未被读取，因此这一轮已停止。请减少请求的内容。',
  },
  emptyAnswer: {
    en: '{name} ended its turn and returned nothing. Check its sign-in and model, then send a new message.',
    zh: '{name} 结束了这一轮，但没有返回任何内容。请检查它的登录状态和模型，然后发送一条新消息。',
  },
  blocked: {
    en: '{name} did not give the message to its model: {reason}\nDeal with that, then send a new message.',
    zh: '{name} 没有把这条消息交给它的模型：{reason}\n请先处理该问题，然后发送一条新消息。',
  },
  stderrEnds: { en: 'Its stderr ends: {stderr}', zh: '它的 stderr 结尾是：{stderr}' },
  jobsEnded: {
    en: 'These background jobs of {name} were ended, because the preset became stricter: {jobs}.',
    zh: '权限预设已收紧，因此结束了 {name} 的以下后台任务：{jobs}。',
  },
  jobsEndedByOther: {
    en: 'The preset of another conversation in this workspace became stricter, so these background jobs of {name} were ended: {jobs}. If one belongs to this conversation, start it again.',
    zh: '此工作区中另一个对话的权限预设已收紧，因此结束了 {name} 的以下后台任务：{jobs}。如果其中有本对话的任务，请重新启动它。',
  },
  jobInTheWay: {
    en: '{name} must stop before it lets go of the session, which could end this command: {job}. End it or wait for it, then try again.',
    zh: '{name} 必须停止才能释放该会话，而这可能会结束以下命令：{job}。请先结束该命令或等待它完成，然后重试。',
  },
  jobsLost: {
    en: 'The session of {name} has closed, so it no longer follows these background jobs, and they may have ended: {jobs}.',
    zh: '{name} 的会话已关闭，它不再跟踪以下后台任务，这些任务可能已经结束：{jobs}。',
  },
  unexpected: {
    en: 'The turn on {name} failed unexpectedly: {cause}. Send a new message; if this repeats, report it.',
    zh: '{name} 上的这一轮意外失败：{cause}。请发送一条新消息；如果再次发生，请报告此问题。',
  },
})
