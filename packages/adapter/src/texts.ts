import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  wentOn: { en: '{name} went on by itself.', zh: '{name} 自行继续了工作。' },
  alsoDid: { en: '{name} had also done this before it stopped.', zh: '{name} 在停止之前还完成了以下操作。' },
  cutShort: { en: 'The answer above was cut short by an error.', zh: '上面的回答因错误而中断。' },
  imageNotSaved: { en: 'an image could not be saved: {cause}', zh: '无法保存图片：{cause}' },
  notBlank: {
    en: 'A session can be imported only into an empty conversation. Start a new one.',
    zh: '只能将会话导入空白对话。请新建一个对话。',
  },
  stepOpen: {
    en: 'A step of this conversation is still being read. Let its turn end before you start another, or call `onTurnEnd`.',
    zh: '此对话的一个步骤仍在读取中。请等这一轮结束后再开始新的一轮，或调用 `onTurnEnd`。',
  },
  pickerDecides: {
    en: 'The model and effort of the next turn are those in the model picker.',
    zh: '下一轮使用的模型和推理强度以模型选择器中的为准。',
  },
  unknownRoute: {
    en: 'No server has the route "{route}". Pick another model.',
    zh: '没有服务使用路由“{route}”。请选择其他模型。',
  },
})
