import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  wentOn: { en: '{name} went on by itself.', zh: '{name} 自行继续了工作。' },
  cutShort: { en: 'The answer above was cut short by an error.', zh: '上面的回答因错误而中断。' },
  pickerDecides: {
    en: 'The model and effort of the next turn are those that are picked in dsh.',
    zh: '下一轮使用的模型和推理强度以 dsh 中的选择为准。',
  },
})
