import { defineTexts } from '@dsh-llm-acp/base'

/** Each continues a sentence that starts with a key's name. None repeats the value, which may be a secret. */
export const FAULTS = defineTexts({
  hasNul: { en: 'holds a NUL character. Remove it', zh: '含有 NUL 字符。请删除它' },
  notUtf8: {
    en: 'holds a character that is not UTF-8. Save the file as UTF-8 and retype it',
    zh: '含有非 UTF-8 字符。请将文件保存为 UTF-8 并重新输入',
  },
  typographicQuote: { en: 'has a typographic quote. Retype it as " or \'', zh: '含有弯引号。请改用 " 或 \'' },
  typographicDash: { en: 'has a typographic dash. Retype it as - or --', zh: '含有破折号。请改用 - 或 --' },
  invisibleEdge: {
    en: 'starts or ends with an invisible character. Retype it',
    zh: '的开头或结尾有不可见字符。请重新输入',
  },
  lostDigits: {
    en: 'was read as a number and lost digits. Put it in quotes',
    zh: '被当作数字读取，丢失了位数。请加上引号',
  },
  empty: { en: 'is empty. Fill it in; a lone ~ needs quotes', zh: '为空。请填写；单独的 ~ 需要加引号' },
  notText: {
    en: 'must be text. Put it in quotes if it holds ": ", brackets or a date',
    zh: '必须是文本。如果含有“: ”、括号或日期，请加上引号',
  },
  notFlag: { en: 'must be true or false', zh: '必须是 true 或 false' },
  notMilliseconds: {
    en: 'must be a whole number of milliseconds from {least} to {most}, such as 60000',
    zh: '必须是 {least} 到 {most} 之间的整数毫秒数，例如 60000',
  },
  notCount: { en: 'must be a whole number, such as 4', zh: '必须是整数，例如 4' },
  notUrl: { en: 'must be a URL that starts with http:// or https://', zh: '必须是以 http:// 或 https:// 开头的网址' },
  notOneOf: { en: 'must be {others} or {last}', zh: '必须是 {others} 或 {last}' },
  notAbsolute: { en: 'must be an absolute path, or start with ~/', zh: '必须是绝对路径，或以 ~/ 开头' },
  severalPaths: {
    en: 'seems to be a list of paths. Give each as an item of its own, as in [/a, /b]',
    zh: '似乎写了多个路径。请把每个路径单独列为一项，例如 [/a, /b]',
  },
  pathPattern: {
    en: 'holds a *, but patterns are not expanded. Name the folder itself, which covers all that is in it',
    zh: '含有 *，但通配符不会被展开。请直接填写文件夹，其中的所有内容都会包含在内',
  },
  notMap: { en: 'must be a map with keys such as "{key}"', zh: '必须是映射，含有“{key}”之类的键' },

  lineBreak: { en: 'holds a line break. Remove it', zh: '含有换行符。请删除它' },
  severalEntries: {
    en: 'may hold several entries on one line. Write it as a list or a map',
    zh: '似乎在一行中写了多项。请改写为列表或映射',
  },
  badEntry: {
    en: 'needs a name and a value in entry {number}, as in {example}',
    zh: '的第 {number} 项需要名称和值，例如 {example}',
  },
  badReference: {
    en: 'is not a reference that can be resolved. Write it as {example}, with capital letters, digits and _',
    zh: '不是可以解析的引用。请写成 {example}，只用大写字母、数字和 _',
  },

  tooLong: { en: 'is longer than {most} characters', zh: '超过了 {most} 个字符' },
  setsVariable: {
    en: 'starts by setting {variable}. Move that to "env"',
    zh: '以设置 {variable} 开头。请把它移到“env”中',
  },
  unclearPath: {
    en: "is unclear about where the program's path ends. Put the path in quotes",
    zh: '中无法确定程序路径在哪里结束。请给路径加上引号',
  },
  noProgram: { en: 'is empty. Name the program to run', zh: '为空。请填写要运行的程序' },
  openQuote: {
    en: 'has a {quote} that is never closed. Close or remove it',
    zh: '中有一个 {quote} 没有闭合。请补全或删除它',
  },
  shellOperator: {
    en: 'uses "{operator}", but no shell runs it. Put the line in a script',
    zh: '使用了“{operator}”，但它不经过 shell 运行。请把这一行放进脚本',
  },

  needsId: { en: 'needs an "id"', zh: '缺少“id”' },
  needsName: { en: 'needs a "name"', zh: '缺少“name”' },
  needsCommand: { en: 'needs a "command": the program to run', zh: '缺少“command”，即要运行的程序' },
  mixedTools: { en: 'must be auto, none or a list, not a mix', zh: '必须是 auto、none 或列表，不能混用' },
  sandboxedButOff: {
    en: 'cannot be "sandboxed" while "sandbox" is off. Change one of them',
    zh: '在“sandbox”为 off 时不能设为“sandboxed”。请修改其中一项',
  },
  usedTwice: { en: 'is used twice. Rename one', zh: '重复了。请给其中一个改名' },
  reservedName: { en: "is kept for the host's own tools. Rename it", zh: '已保留给宿主自己的工具。请改名' },
  mixedTransports: {
    en: 'takes either "command" with "args" and "env", or "url" with "headers"',
    zh: '要么使用“command”及“args”“env”，要么使用“url”及“headers”',
  },
  routeTaken: {
    en: 'is ignored: "{owner}" already has the route {route}. Rename one',
    zh: '已被忽略：“{owner}”已占用路由 {route}。请给其中一个改名',
  },
  serversNotMap: {
    en: 'must be a map: write each server as "<id>:", with no dash before it',
    zh: '必须是映射：每个服务写成“<id>:”，前面不要加短横线',
  },
  badId: {
    en: 'cannot use the id {id}. Give it up to 64 letters, digits or dashes',
    zh: '不能使用 ID {id}。请使用不超过 64 个字母、数字或短横线',
  },

  unknownKey: { en: 'has an unknown key "{key}". {advice}', zh: '含有未知的键“{key}”。{advice}' },
  addColon: { en: 'Put a colon and a space after the key', zh: '请在键后面加上冒号和空格' },
  isServerKey: {
    en: 'It belongs directly under a server\'s id, in "servers"',
    zh: '它应直接放在“servers”中某个服务的 ID 之下',
  },
  isPluginKey: {
    en: 'It applies to all servers: move it next to "servers"',
    zh: '它对所有服务生效：请移到与“servers”同级',
  },
  didYouMean: { en: 'Did you mean "{key}"?', zh: '是不是想写“{key}”？' },
  maybeVariable: { en: 'If it is a variable, indent it under "env"', zh: '如果它是环境变量，请缩进到“env”之下' },
  maybeServer: {
    en: 'If it is a server, put it directly under "servers"',
    zh: '如果它是服务，请直接放在“servers”之下',
  },
  knownKeys: { en: 'The keys here are {keys}', zh: '这里可用的键有 {keys}' },
})

export const TEXTS = defineTexts({
  statement: { en: '{subject} {fault}.', zh: '{subject} {fault}。' },
  question: { en: '{subject} {fault}', zh: '{subject} {fault}' },
  configuration: { en: 'The configuration', zh: '配置' },
  credentialMissing: {
    en: "{server} refers to {references}, but no credential has that name. Enter the value in the server's settings, or define the credential, then try again.",
    zh: '{server} 引用了 {references}，但没有这个名称的凭据。请在该服务的设置中输入它的值，或先定义该凭据，然后重试。',
  },
})
