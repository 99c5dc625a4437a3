/** The address, if it is an http(s) one. Any other scheme, such as `javascript:`, must never become a link. */
export function webUrl(address: string | undefined): URL | undefined {
  if (address === undefined || !URL.canParse(address)) return undefined
  const url = new URL(address)
  return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined
}
