/** Calls that the plugin's host folder answers itself, on the settings page's channel. Both halves use these. */
export const HOST_METHODS = {
  /** Does nothing, so the browser can try it on each route. */
  ping: 'host.ping',
  /** `{name}` gives a saved image as a data URL, or `null` if it is gone. */
  image: 'host.image',
  /** `{part, cause}` prints a failure of the browser half in the terminal. */
  report: 'host.report',
} as const

export type BrowserPart = 'page' | 'dock' | 'cards'

/** Where dsh's web server serves the saved images. */
export const IMAGE_ROUTE = '/llm-acp-images'
