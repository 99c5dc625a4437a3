/** The provider route of a server: `acp-` and its id, with `-` for spaces and punctuation. */
export function routeOf(serverId: string): string {
  const words = serverId.match(/[\p{L}\p{M}\p{N}._-]+/gu) ?? []
  return `acp-${words.join('-')}`
}
