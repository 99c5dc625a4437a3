/** Puts a line ahead of a prompt that starts with `/` but names none of `commands`, so that it reaches the model. */
export function guardSlashPrompt(text: string, commands: readonly string[]): string {
  const name = /^\s*\/(\S+)/.exec(text)?.[1]
  return name === undefined || commands.includes(name) ? text : `The user writes:\n${text}`
}
