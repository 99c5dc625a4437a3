import { en } from './en.ts'
import { zh } from './zh.ts'

export type Locale = 'en' | 'zh'
export type MessageKey = keyof typeof en
export type MessageParams = Readonly<Record<string, string | number>>
export type Translate = (key: MessageKey, params?: MessageParams) => string

/** One of the page's texts, such as its `title`, with its `{placeholders}` filled in. */
export function translate(locale: Locale, key: MessageKey, params: MessageParams = {}): string {
  return (locale === 'zh' ? zh : en)[key].replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]))
}
