import type { ClientCapabilities } from '@agentclientprotocol/sdk'

/**
 * Advertised to every agent, since its dialect may be known only after the handshake.
 * Notices keep an agent's warnings out of its answer; `terminal_output` brings a command's output and exit code,
 * and `terminal_output_delta` brings that output while the command runs.
 * Without `parameterizedModelPicker`, Cursor lists only the fast and more costly tier of each model.
 */
export const clientCapabilities: ClientCapabilities = {
  session: { notices: {} },
  _meta: { terminal_output: true, terminal_output_delta: true, parameterizedModelPicker: true },
}
