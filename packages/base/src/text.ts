export type Locale = 'en' | 'zh'

type Param = string | number | Text

/** A sentence of ours: a code with its parameters, and its wording in each language. It is plain JSON. */
export interface Text extends Record<Locale, string> {
  code: string
  params: Readonly<Record<string, Param>>
}

type Placeholders<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never

type TextMaker<Template> = [Placeholders<Template>] extends [never]
  ? () => Text
  : (params: Record<Placeholders<Template>, Param>) => Text

/**
 * Turns a table of templates into one function for each code. `{name}` marks a parameter, which may itself be a
 * `Text`. A code that lacks a language, or a call that lacks a parameter, fails the type check.
 */
export function defineTexts<const Table extends Record<string, Record<Locale, string>>>(
  table: Table,
): { [Code in keyof Table]: TextMaker<Table[Code]['en' | 'zh']> } {
  const makers = Object.entries(table).map(([code, templates]) => [
    code,
    (params: Text['params'] = {}): Text => {
      const fill = (locale: Locale): string =>
        templates[locale].replaceAll(/\{(\w+)\}/g, (_, name: string) => render(params[name] ?? '', locale))
      return { code, params, en: fill('en'), zh: fill('zh') }
    },
  ])
  return Object.fromEntries(makers)
}

/** Words that are not ours, such as an agent's, stay as they are in every language. */
export function render(text: Param, locale: Locale = 'en'): string {
  return typeof text === 'object' ? text[locale] : String(text)
}

export function toText(words: string | Text): Text {
  return typeof words === 'string' ? { code: 'verbatim', params: { words }, en: words, zh: words } : words
}

/** Joins sentences into one text, leaving out the missing ones. */
export function joinTexts(...parts: (string | Text | undefined)[]): Text {
  const given = parts.filter((part): part is string | Text => Boolean(part))
  const join = (locale: Locale): string => given.map((part) => render(part, locale)).join(' ')
  return { code: 'joined', params: Object.fromEntries(given.entries()), en: join('en'), zh: join('zh') }
}

/** Rewrites every wording and parameter, as a redactor must. */
export function mapText({ code, params, en, zh }: Text, rewrite: (words: string) => string): Text {
  const mapParam = (param: Param): Param =>
    typeof param === 'object' ? mapText(param, rewrite) : typeof param === 'string' ? rewrite(param) : param
  const mapped = Object.entries(params).map(([name, param]) => [name, mapParam(param)])
  return { code, params: Object.fromEntries(mapped), en: rewrite(en), zh: rewrite(zh) }
}
