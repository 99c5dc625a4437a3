/** Control, invisible and bidirectional characters, and odd spaces. Tabs, line ends and the CJK space are ordinary. */
const HIDDEN = /(?![\t\n \u3000]|\r\n)[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]/gu
/** Those among them that drive a terminal or reorder text. The three marks are ordinary in Arabic and Hebrew. */
const CONTROLS = /(?![\t\n\u061C\u200E\u200F]|\r\n)[\p{Cc}\p{Bidi_Control}]/gu

/** Spells out the characters with which a text could look like another, as in `<U+202E>`. */
export function reveal(text: string): string {
  return text.replaceAll(HIDDEN, spell)
}

/** Like `reveal`, but for prose, whose emoji and scripts need their joiners and spaces. */
export function revealControls(text: string): string {
  return text.replaceAll(CONTROLS, spell)
}

function spell(character: string): string {
  return `<U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`
}
