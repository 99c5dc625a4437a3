import { checkArguments, type Locale } from '@dsh-llm-acp/base'
import type { Image, PendingCall } from '@dsh-llm-acp/provider'
import type { Host } from './host.ts'
import { texts } from './texts.ts'

type Store = Host['storeImage']

/** A paragraph of the answer. Wherever the picture cannot be drawn, it still says where the file is. */
export async function imageParagraph(image: Image, host: Host): Promise<string> {
  const { note, url } = await save(image, host.storeImage, host.locale())
  return `\n\n${url ? `![${note.replaceAll(/[\\[\]_*`]/g, '\\$&')}](${url})` : `[${note}]`}\n\n`
}

/** A result begins with a line that names the file of each picture. A card can draw them from there. */
export function withImageNotes({ call, result }: PendingCall, store: Store): PendingCall {
  return {
    call,
    result: result.then(async ({ images = [], ...rest }) => {
      const saved = await Promise.all(images.map((image) => save(image, store)))
      // An exit status has to stay the last line.
      return { ...rest, text: [...saved.map(({ note }) => `[${note}]`), rest.text].filter(Boolean).join('\n') }
    }),
  }
}

async function save(image: Image, store: Store, locale: Locale = 'en'): Promise<{ note: string; url?: string }> {
  try {
    const { path, url } = await store(image)
    checkArguments('storeImage()', { result: { path } }, { 'result.path': 'text' })
    return { note: `image: ${path}`, url }
  } catch (error) {
    return { note: texts.imageNotSaved({ cause: String(error) })[locale] }
  }
}
