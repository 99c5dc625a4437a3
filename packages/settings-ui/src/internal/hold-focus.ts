/**
 * Takes the focus back whenever a script moves it out of `area`, until the user's next key or click. A host may focus
 * its composer, behind the dialog, when a server that a conversation was waiting for appears.
 */
export function holdFocus(area: HTMLElement, refocus: () => void): void {
  const holding = new AbortController()
  const options = { capture: true, signal: holding.signal }
  for (const input of ['keydown', 'pointerdown']) addEventListener(input, () => holding.abort(), options)
  addEventListener('focusin', (event) => event.composedPath().includes(area) || refocus(), options)
}
