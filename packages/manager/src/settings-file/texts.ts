import { defineTexts } from '@dsh-llm-acp/base'

/** Each continues a sentence that starts with the file's name. None quotes a value. */
export const FAULTS = defineTexts({
  unusable: { en: '{fault}. Until then it cannot be used', zh: '{fault}。在此之前该文件无法使用' },
  utf16: { en: 'is saved as UTF-16. Save it as UTF-8', zh: '以 UTF-16 保存。请改存为 UTF-8' },
  macLineEnds: {
    en: 'has old Mac line ends (CR), first at line {line}. Save it with LF or CRLF',
    zh: '含有旧式 Mac 换行符（CR），最早在第 {line} 行。请用 LF 或 CRLF 保存',
  },
  notUtf8: { en: 'holds a character that is not UTF-8. Save it as UTF-8', zh: '含有非 UTF-8 字符。请改存为 UTF-8' },
  unreadable: { en: 'cannot be read ({cause}). Check its permissions', zh: '无法读取（{cause}）。请检查它的权限' },
  invalidYaml: {
    en: 'is not valid YAML at line {line} ({code}). {advice}',
    zh: '第 {line} 行不是有效的 YAML（{code}）。{advice}',
  },
  unknownAnchor: {
    en: 'has a value that starts with * but names no anchor. Put it in single quotes',
    zh: '中有一个以 * 开头的值，但没有对应的锚点。请加上单引号',
  },
  sectionNotMap: {
    en: 'needs a map under "{section}", with keys such as "servers". Correct it',
    zh: '中的“{section}”必须是映射，含有“servers”之类的键。请更正',
  },
  lostValue: {
    en: 'has at line {line} {loss}. Put the value in single quotes',
    zh: '第 {line} 行有{loss}。请给这个值加上单引号',
  },
  wideSpace: {
    en: 'has at line {line} a no-break or wide space after a key. Retype it',
    zh: '第 {line} 行的键后面有不间断空格或全角空格。请重新输入',
  },
  wideIndent: {
    en: 'is indented with no-break or wide spaces. Replace them with ordinary ones',
    zh: '用不间断空格或全角空格缩进。请改用普通空格',
  },
  serversAtTop: {
    en: 'has "servers" at its top level. Indent it under "{section}"',
    zh: '把“servers”放在了顶层。请缩进到“{section}”之下',
  },
  misspeltSection: {
    en: 'has a section {key}. Did you mean "{section}"? Rename it',
    zh: '中有一节 {key}。是不是想写“{section}”？请改名',
  },

  readOnly: { en: 'is read-only. Make it writable, or edit it yourself', zh: '是只读的。请让它可写，或自行编辑' },
  unwritable: {
    en: 'could not be saved ({cause}). Check the free space and the permissions of its folder',
    zh: '无法保存（{cause}）。请检查其文件夹的剩余空间和权限',
  },
  busy: {
    en: 'is being saved by another program. Try again. If none is running, delete {lock}',
    zh: '正由另一个程序保存。请重试。如果没有程序在运行，请删除 {lock}',
  },
  sharedValue: {
    en: 'shares this value with line {line}, through the anchor &{anchor}, so both would change. Write the value out at that line, or make this change in the file',
    zh: '通过锚点 &{anchor} 与第 {line} 行共用这个值，修改会同时影响两处。请在那一行写出完整的值，或直接在文件中修改',
  },
  unpatchable: {
    en: 'is written in a way that this change could damage, so nothing was saved. Make the change in the file',
    zh: '的写法可能被这次修改破坏，因此没有保存。请直接在文件中修改',
  },
})

export const LOSSES = defineTexts({
  tag: { en: 'a value that starts with !, which YAML drops', zh: '一个以 ! 开头的值，YAML 会丢弃它' },
  anchor: { en: 'a value that starts with &, which YAML drops', zh: '一个以 & 开头的值，YAML 会丢弃它' },
  comment: { en: 'a value that starts with #, which begins a comment', zh: '一个以 # 开头的值，它会被当作注释' },
  nothing: { en: '{written}, which YAML reads as nothing', zh: '一个 {written}，YAML 会把它读作空值' },
  escape: {
    en: 'a Windows path in double quotes, where a backslash is an escape',
    zh: '一个放在双引号中的 Windows 路径，其中的反斜杠会被当作转义符',
  },
})

export const ADVICE = defineTexts({
  codeFence: { en: 'Remove the ``` lines', zh: '请删除 ``` 所在的行' },
  wideSpaces: {
    en: 'It has no-break or wide spaces: replace them with ordinary ones',
    zh: '它含有不间断空格或全角空格：请改用普通空格',
  },
  tabs: { en: 'Indent with spaces, not tabs', zh: '请用空格缩进，不要用制表符' },
  duplicateKey: { en: 'That key is already there: merge the two', zh: '这个键已经存在：请把两处合并' },
  backslashes: { en: 'Put a value with backslashes in single quotes', zh: '含有反斜杠的值请放在单引号中' },
  twoDocuments: { en: 'Remove the --- line', zh: '请删除 --- 所在的行' },
  indentation: {
    en: 'Check the indentation there, and quote any value that holds ": " or a bracket',
    zh: '请检查那里的缩进，并给含有“: ”或括号的值加上引号',
  },
})

export const { aboutFile } = defineTexts({ aboutFile: { en: '{path} {fault}.', zh: '{path} {fault}。' } })
