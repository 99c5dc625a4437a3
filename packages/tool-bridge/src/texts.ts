import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  cannotListen: {
    en: 'The tool bridge cannot listen on 127.0.0.1 ({cause}). Allow loopback connections, or offer no tools.',
    zh: '工具桥接无法监听 127.0.0.1（{cause}）。请允许回环连接，或不提供任何工具。',
  },
  aJsonSchema: { en: 'a JSON Schema, as a plain object', zh: '普通对象形式的 JSON Schema' },
  content: {
    en: 'an array of `text` and `image` blocks, with strings for `text` and `data`',
    zh: '由 `text` 和 `image` 块组成的数组，其中 `text` 和 `data` 是字符串',
  },
})
