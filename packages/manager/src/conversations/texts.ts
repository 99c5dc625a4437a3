import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  signedIn: { en: 'Signed in. Sending the message above.', zh: '已登录，正在发送上面的消息。' },
  sentNow: { en: 'Sending the message above.', zh: '正在发送上面的消息。' },
  goOn: { en: 'Continue.', zh: '请继续。' },
  notOpen: { en: 'This conversation is not open. Reload the page.', zh: '此对话当前没有打开。请刷新页面。' },
})
