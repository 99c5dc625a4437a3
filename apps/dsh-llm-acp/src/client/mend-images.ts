import type { Client } from './create-client.ts'
import { IMAGE_ROUTE } from './protocol.ts'

const SAVED_IMAGE = new RegExp(`^https?://[^/]+${IMAGE_ROUTE}/([\\w.-]+)$`)

/**
 * An answer names an agent's image by an absolute address, which fails once dsh has another port, or is reached
 * through a proxy. Such an image is fetched over the plugin's channel instead. Returns the function that stops this.
 */
export function mendImages({ loadImage }: Client): () => void {
  const handleError = (event: Event): void => {
    const image = event.target
    if (!(image instanceof HTMLImageElement)) return
    const name = SAVED_IMAGE.exec(image.src)?.[1]
    if (!name) return
    // dsh could otherwise replace the element.
    event.stopPropagation()
    loadImage(name).then(
      (url) => url && (image.src = url),
      // The image's alternative text still names its file.
      () => {},
    )
  }
  document.addEventListener('error', handleError, true)
  return () => document.removeEventListener('error', handleError, true)
}
