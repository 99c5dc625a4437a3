import { defineTexts } from '@dsh-llm-acp/base'

/** dsh's own titles for these cards. */
export const TITLES = defineTexts({
  bash: { en: 'Bash', zh: '运行命令' },
  edit: { en: 'Edit', zh: '编辑' },
  grep: { en: 'Search', zh: '搜索' },
  read: { en: 'Read', zh: '读取' },
  web_fetch: { en: 'Fetch', zh: '获取网页' },
  write: { en: 'Write', zh: '写入' },
  other: { en: 'Tool call', zh: '工具调用' },
})

export const texts = defineTexts({
  running: { en: 'Running…', zh: '运行中…' },
  failed: { en: 'Failed', zh: '失败' },
  refused: { en: 'Refused', zh: '已拒绝' },
  cancelled: { en: 'Stopped', zh: '已停止' },
  background: { en: 'In the background', zh: '已转入后台' },
  unfinished: { en: 'No result', zh: '没有结果' },
  exitCode: { en: 'Exit code {code}', zh: '退出码 {code}' },

  refusedNote: { en: 'Permission was refused.', zh: '权限请求已被拒绝。' },
  cancelledNote: {
    en: 'Interrupted. If it had started, it may still be running.',
    zh: '已中断。如果已经开始，它可能仍在运行。',
  },
  backgroundNote: { en: 'It went on in the background.', zh: '它已转入后台继续运行。' },
  unfinishedNote: { en: 'The turn ended without a result for this call.', zh: '本轮结束时，此调用还没有结果。' },
  noExitCode: { en: 'The agent reported no exit code.', zh: '智能体没有报告退出码。' },
  noOutput: { en: 'The agent reported no output.', zh: '智能体没有报告输出。' },
  charactersCut: { en: 'Characters left out: {count}.', zh: '已省略 {count} 个字符。' },
  diffsCut: { en: 'Changes left out: {count}.', zh: '已省略 {count} 处修改。' },
  imagesCut: { en: 'Images left out: {count}.', zh: '已省略 {count} 张图片。' },
  imageGone: { en: 'This image is no longer stored.', zh: '此图片已不再保存。' },

  input: { en: 'Input', zh: '输入' },
  output: { en: 'Output', zh: '输出' },
  proposed: { en: 'Proposed', zh: '拟议修改' },
  copy: { en: 'Copy', zh: '复制' },
  copied: { en: 'Copied', zh: '已复制' },
  inspect: { en: 'Inspect', zh: '查看' },
})
