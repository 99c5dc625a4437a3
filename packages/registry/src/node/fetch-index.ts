import { json } from 'node:stream/consumers'
import { parseRegistry } from '../parse-registry.ts'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'
import type { RegistryIndex } from '../types.ts'
import { describeUrl, download } from './download.ts'
import type { Limits } from './limits.ts'

export async function fetchIndex(url: string, limits: Limits, signal: AbortSignal): Promise<RegistryIndex> {
  try {
    const body = download(url, { maxBytes: limits.indexBytes, stallTimeoutMs: limits.stallTimeoutMs, signal })
    return parseRegistry(await json(body))
  } catch (cause) {
    if (RegistryError.is(cause)) throw cause
    throw new RegistryError('INVALID_INDEX', texts.indexNotJson({ url: describeUrl(url) }), { cause })
  }
}
