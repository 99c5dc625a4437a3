/** Puts a line ahead of a prompt that starts with `/`, so that it reaches the model. */
export function guardSlashPrompt(text: string): string {
  return /^\s*\/\S/.test(text) ? `The user writes:\n${text}` : text
}
