import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { HttpProxyAgent } from 'http-proxy-agent'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { getProxyForUrl } from 'proxy-from-env'
import { RegistryError } from '../registry-error.ts'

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
  const { maxBytes, stallTimeoutMs, onProgress } = options
  const stalled = new AbortController()
  const timer = setTimeout(() => stalled.abort(new Error(`nothing arrived for ${stallTimeoutMs} ms`)), stallTimeoutMs)
  const signal = AbortSignal.any([stalled.signal, ...(options.signal ? [options.signal] : [])])
  const checkSize = (size: number): void => {
    if (size <= maxBytes) return
    const message = `${describeUrl(url)} is over the limit of ${maxBytes} bytes. Check the URL, or get the file by hand.`
    throw new RegistryError('TOO_LARGE', message)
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
    if (RegistryError.is(cause)) throw cause
    const { message, code } = (signal.aborted ? signal.reason : cause) as NodeJS.ErrnoException
    throw new RegistryError(
      'FETCH_FAILED',
      `Could not download ${describeUrl(url)} (${message || code}). Check the network and proxy, then try again.`,
      { cause },
    )
  } finally {
    clearTimeout(timer)
    response?.destroy()
  }
}

async function follow(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, signal)
    const { statusCode = 0, headers } = response
    if (statusCode === 200) return response
    response.destroy()
    if (!REDIRECT_STATUSES.has(statusCode) || !headers.location) throw new Error(`HTTP ${statusCode}`)
    const next = new URL(headers.location, url)
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new Error('redirected away from https')
    url = next
  }
  throw new Error('too many redirects')
}

async function get(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const [client, ProxyAgent] = url.protocol === 'https:' ? [https, HttpsProxyAgent] : [http, HttpProxyAgent]
  const proxy = getProxyForUrl(url.href)
  const request = client.get(url, { agent: proxy ? new ProxyAgent(proxy, { signal }) : false, signal })
  // Once there is a response, a failure also ends its body, where the caller sees it.
  request.on('error', () => {})
  const [response] = await once(request, 'response', { signal })
  return response
}

/** Credentials and queries can hold secrets, and errors are shown and logged. */
export function describeUrl(url: string): string {
  const parsed = URL.parse(url)
  return parsed?.host ? `${parsed.protocol}//${parsed.host}${parsed.pathname}` : 'the registry URL'
}
