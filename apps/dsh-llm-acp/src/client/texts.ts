import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  noAnswer: {
    en: 'dsh did not answer ({cause}). Check that dsh is running, and open this page at the address that it printed. Its terminal may say more.',
    zh: 'dsh 没有响应（{cause}）。请确认 dsh 正在运行，并使用它输出的地址打开此页面。它的终端中可能有更多信息。',
  },
  partCrashed: {
    en: 'A part of dsh-llm-acp could not be shown in this dsh: {cause}',
    zh: 'dsh-llm-acp 的一部分无法在当前 dsh 中显示：{cause}',
  },
})
