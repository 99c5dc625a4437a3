import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import type { Text } from '@dsh-llm-acp/base'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'
import { causeOf } from './install-errors.ts'
import { proxyAgentFor } from './proxy-agent-for.ts'

const MAX_REDIRECTS = 10
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308])

export interface DownloadOptions {
  maxBytes: number
  /** How long the server may send nothing. */
  stallTimeoutMs: number
  signal?: AbortSignal
  onProgress?: (bytes: number, totalBytes: number | undefined) => void
}

/** Streams a URL's body. Built on `node:http` because `fetch` ignores the proxy variables. */
export async function* download(url: string, options: DownloadOptions): AsyncGenerator<Buffer> {
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? '')) throw failure(texts.notHttp({ url: describeUrl(url) }))
  const { maxBytes, stallTimeoutMs, onProgress } = options
  const stalled = new AbortController()
  const timer = setTimeout(() => stalled.abort(failure(texts.downloadStalled({ ms: stallTimeoutMs }))), stallTimeoutMs)
  const signal = AbortSignal.any([stalled.signal, ...(options.signal ? [options.signal] : [])])
  const checkSize = (size: number): void => {
    if (size > maxBytes)
      throw new RegistryError('TOO_LARGE', texts.downloadTooLarge({ url: describeUrl(url), limit: maxBytes }))
  }

  let response: IncomingMessage | undefined
  try {
    response = await follow(new URL(url), signal)
    const totalBytes = Number(response.headers['content-length']) || undefined
    checkSize(totalBytes ?? 0)
    let bytes = 0
    for await (const chunk of response as AsyncIterable<Buffer>) {
      timer.refresh()
      checkSize((bytes += chunk.length))
      onProgress?.(bytes, totalBytes)
      yield chunk
    }
  } catch (cause) {
    if (RegistryError.is(cause) && cause.code === 'TOO_LARGE') throw cause
    const reason: Error = signal.aborted ? signal.reason : cause
    const why = reason.name === 'TimeoutError' ? texts.downloadTimedOut() : causeOf(reason)
    throw new RegistryError('FETCH_FAILED', texts.downloadFailed({ url: describeUrl(url), cause: why }), { cause })
  } finally {
    clearTimeout(timer)
    response?.destroy()
  }
}

const failure = (cause: string | Text): RegistryError => new RegistryError('FETCH_FAILED', cause)

async function follow(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, signal)
    const { statusCode = 0, headers } = response
    if (statusCode === 200) return response
    response.destroy()
    if (!REDIRECT_STATUSES.has(statusCode) || !headers.location) throw failure(`HTTP ${statusCode}`)
    const next = new URL(headers.location, url)
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw failure(texts.redirectedFromHttps())
    url = next
  }
  throw failure(texts.tooManyRedirects())
}

async function get(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const client = url.protocol === 'https:' ? https : http
  const request = client.get(url, { agent: proxyAgentFor(url, signal) ?? false, signal })
  // Once there is a response, a failure also ends its body, where the caller sees it.
  request.on('error', () => {})
  const [response] = await once(request, 'response', { signal })
  return response
}

/** Credentials and queries can hold secrets, and errors are shown and logged. */
export function describeUrl(url: string): string | Text {
  const parsed = URL.parse(url)
  return parsed?.host ? `${parsed.protocol}//${parsed.host}${parsed.pathname}` : texts.theRegistryUrl()
}
