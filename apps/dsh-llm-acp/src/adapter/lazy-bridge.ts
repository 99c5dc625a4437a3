import type { Bridge } from '@dsh-llm-acp/provider'

/** The MCP SDK is large, so it is loaded only when an agent is first offered a tool. */
export function lazyBridge(): Bridge {
  let bridge: Promise<Bridge> | undefined
  return {
    async open(options) {
      bridge ??= import('@dsh-llm-acp/tool-bridge').then(({ createToolBridge }) => createToolBridge())
      return (await bridge).open(options)
    },
  }
}
