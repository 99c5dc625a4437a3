import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  wentOn: { en: '{name} went on by itself.', zh: '{name} 自行继续了工作。' },
  alsoDid: { en: '{name} had also done this before it stopped.', zh: '{name} 在停止之前还完成了以下操作。' },
  cutShort: { en: 'The answer above was cut short by an error.', zh: '上面的回答因错误而中断。' },
  signedIn: { en: 'Signed in. Sending the message above.', zh: '已登录，正在发送上面的消息。' },
  sentNow: { en: 'Sending the message above.', zh: '正在发送上面的消息。' },
  goOn: { en: 'Continue.', zh: '请继续。' },
  untitled: { en: 'Untitled', zh: '未命名' },
  imageNotSaved: { en: 'an image could not be saved: {cause}', zh: '无法保存图片：{cause}' },
  notBlank: {
    en: 'A session can be imported only into an empty conversation. Start a new one.',
    zh: '只能将会话导入空白对话。请新建一个对话。',
  },
  notOpen: {
    en: 'dsh does not have this conversation open. Reload the page.',
    zh: 'dsh 当前没有打开此对话。请刷新页面。',
  },
  pickerDecides: {
    en: 'The model and effort of the next turn are those that are picked in dsh.',
    zh: '下一轮使用的模型和推理强度以 dsh 中的选择为准。',
  },
})
