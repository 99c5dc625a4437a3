import type { Agent } from 'node:http'
import { HttpProxyAgent } from 'http-proxy-agent'
import { HttpsProxyAgent } from 'https-proxy-agent'
import { getProxyForUrl } from 'proxy-from-env'
import { SocksProxyAgent } from 'socks-proxy-agent'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'

/** The agent that reaches a URL through the proxy that the environment names for it, if there is one. */
export function proxyAgentFor(url: URL, signal: AbortSignal): Agent | undefined {
  const named = getProxyForUrl(url.href)
  if (!named) return undefined
  // The library gives `127.0.0.1:7890` the scheme of the URL, but such a proxy speaks plain HTTP.
  const hadScheme = Object.values(process.env).includes(named)
  const proxy = URL.parse(hadScheme ? named : named.replace(/^https:/, 'http:'))

  if (proxy?.protocol.startsWith('socks')) {
    // Where a proxy is needed, the local DNS often cannot be relied on either, so the proxy looks names up.
    return new SocksProxyAgent(proxy.href.replace(/^socks5:/, 'socks5h:'), { socketOptions: { signal } })
  }
  if (!proxy || !/^https?:$/.test(proxy.protocol)) throw new RegistryError('FETCH_FAILED', texts.unusableProxy())
  return url.protocol === 'https:' ? new HttpsProxyAgent(proxy, { signal }) : new HttpProxyAgent(proxy, { signal })
}
