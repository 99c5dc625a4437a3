import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  notAnIndex: {
    en: 'This is not an ACP registry index: it has no "agents" list. Check its URL.',
    zh: '这不是 ACP 注册表索引：其中没有“agents”列表。请检查它的网址。',
  },
  indexIsText: {
    en: 'This is text, not an ACP registry index. Parse it with JSON.parse first.',
    zh: '这是文本，不是 ACP 注册表索引。请先用 JSON.parse 解析。',
  },
  indexTooLong: {
    en: 'The index lists more than {limit} agents. Use a smaller index.',
    zh: '索引列出的智能体超过 {limit} 个。请改用较小的索引。',
  },
  indexNotJson: {
    en: '{url} did not answer with JSON. Check the URL, and whether the network needs a login.',
    zh: '{url} 返回的不是 JSON。请检查网址，以及网络是否需要登录。',
  },
  theRegistryUrl: { en: 'the registry URL', zh: '注册表网址' },

  downloadFailed: {
    en: 'Could not download {url} ({cause}). Check the network and proxy, then try again.',
    zh: '无法下载 {url}（{cause}）。请检查网络和代理，然后重试。',
  },
  notHttp: {
    en: 'Could not download {url}, because it does not start with http:// or https://. Correct it.',
    zh: '无法下载 {url}，因为它不以 http:// 或 https:// 开头。请更正。',
  },
  downloadStalled: { en: 'nothing arrived for {ms} ms', zh: '{ms} 毫秒内没有收到数据' },
  downloadTimedOut: { en: 'it took too long', zh: '已超时' },
  redirectedFromHttps: { en: 'redirected away from https', zh: '被重定向到了非 https 的网址' },
  tooManyRedirects: { en: 'too many redirects', zh: '重定向次数过多' },
  unusableProxy: {
    en: 'the proxy is not an http, https or socks address',
    zh: '代理不是 http、https 或 socks 地址',
  },
  downloadTooLarge: {
    en: '{url} is over the limit of {limit} bytes. Check the URL, or get the file by hand.',
    zh: '{url} 超过了 {limit} 字节的上限。请检查网址，或手动下载该文件。',
  },
  checksumMismatch: {
    en: "The download's SHA-256 is {actual}, but the registry says {expected}. Try again, then tell its publisher.",
    zh: '下载内容的 SHA-256 是 {actual}，而注册表给出的是 {expected}。请重试；如仍不符，请告知发布者。',
  },

  notAnArchive: {
    en: 'The download is not a zip, a tar archive or a program. Check whether the network needs a login, or install the agent by hand.',
    zh: '下载的内容不是 zip、tar 压缩包或程序。请检查网络是否需要登录，或手动安装该智能体。',
  },
  archiveDamaged: {
    en: 'The archive is damaged ({cause}). Try again, then tell its publisher.',
    zh: '压缩包已损坏（{cause}）。请重试；如仍失败，请告知发布者。',
  },
  crcMismatch: { en: 'an entry fails its CRC', zh: '有条目未通过 CRC 校验' },
  archiveTooLarge: {
    en: 'The archive unpacks to over {limit} bytes. Install the agent by hand.',
    zh: '压缩包解压后超过 {limit} 字节。请手动安装该智能体。',
  },
  archiveTooLong: {
    en: 'The archive has over {limit} entries. Install the agent by hand.',
    zh: '压缩包的条目超过 {limit} 个。请手动安装该智能体。',
  },
  archiveLacksProgram: {
    en: 'The archive has no program {program}. Report this to its publisher.',
    zh: '压缩包中没有程序 {program}。请告知发布者。',
  },
  specialArchiveEntry: {
    en: "The archive's entry {entry} is not a file, folder or link. Report this to its publisher.",
    zh: '压缩包的条目 {entry} 不是文件、文件夹或链接。请告知发布者。',
  },
  escapingArchiveEntry: {
    en: "The archive's entry {entry} leads out of its folder. Report this to its publisher.",
    zh: '压缩包的条目 {entry} 指向了它的文件夹之外。请告知发布者。',
  },

  noBuild: {
    en: '{name} has no build for this platform. Choose another agent.',
    zh: '{name} 没有适用于此平台的版本。请选择其他智能体。',
  },
  buildsOnlyFor: {
    en: '{name} has no build for this platform, only for {platforms}. Choose another agent.',
    zh: '{name} 没有适用于此平台的版本，只支持 {platforms}。请选择其他智能体。',
  },
  runnerMissing: {
    en: '{name} needs {runner}, which is not on PATH. Install {source}, then try again.',
    zh: '{name} 需要 {runner}，但 PATH 中没有它。请安装 {source}，然后重试。',
  },
  invalidOffer: { en: 'Cannot install {name}: {flaw}.', zh: '无法安装 {name}：{field} 无效。' },
  writeFailed: {
    en: "Could not change the agents' folder ({cause}). Check its space and permissions.",
    zh: '无法修改智能体的文件夹（{cause}）。请检查它的空间和权限。',
  },
  anOffer: { en: 'one of the `offers` that `list` gives', zh: '`list` 返回的 `offers` 中的一项' },
  aTimeout: { en: 'a whole number of milliseconds from 1 to 2147483647', zh: '1 到 2147483647 之间的整数毫秒数' },
  requestCancelled: { en: 'The request was cancelled.', zh: '请求已取消。' },
})
