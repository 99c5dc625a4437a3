import type { Provider } from '@dsh-llm-acp/provider'

/** dsh's logger prints nothing, so this goes to stderr. Control characters could drive the terminal. */
export function warn(message: string): void {
  process.stderr.write(`llm-acp: ${message.replaceAll(/\p{Cc}+/gu, ' ')}\n`)
}

/** Prints each settings problem and login link as it appears, since there may be no page to show it. */
export function reportToTerminal(provider: Provider): void {
  let printed = new Set<string>()
  provider.subscribe(() => {
    const current = new Set(provider.settings.problems)
    for (const { settings, status } of provider.servers()) {
      if ('problem' in settings) current.add(settings.problem)
      if (status.signIn?.url) current.add(`To sign in to ${settings.name}, open ${status.signIn.url}`)
    }
    for (const message of current) if (!printed.has(message)) warn(message)
    printed = current
  })
}
