import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  cannotListen: {
    en: 'The tool bridge cannot listen on 127.0.0.1 ({cause}). Allow loopback connections, or offer no tools.',
    zh: '工具桥接无法监听 127.0.0.1（{cause}）。请允许回环连接，或不提供任何工具。',
  },
})
