import type { AvailableCommand } from '@agentclientprotocol/sdk'
import { compact } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import type { SessionUsage } from '../session-types.ts'
import { listOf, maybe } from './lenient.ts'
import { readConfig, type StatedConfig } from './read-config.ts'

/**
 * The kinds of update that describe the session, and so are no sign of work.
 * A set would have to hash the kind of every streamed chunk.
 */
export const STATE_UPDATES: readonly string[] = [
  'available_commands_update',
  'config_option_update',
  'current_mode_update',
  'session_info_update',
  'usage_update',
]

export interface StateChange {
  commands?: AvailableCommand[]
  config?: StatedConfig
  modeId?: string
  /** `null` clears it. */
  title?: string | null
  usage?: SessionUsage
}

const WireCommands = listOf(
  z.looseObject({
    name: z.string(),
    description: z.catch(z.string(), ''),
    input: maybe(z.looseObject({ hint: z.string() })),
  }),
)
const WireUsage = z.object({
  used: maybe(z.number().check(z.nonnegative())),
  size: maybe(z.int().check(z.positive())),
  cost: maybe(z.object({ amount: z.number(), currency: z.string() })),
})

export function readStateUpdate(update: Record<string, unknown>): StateChange {
  const { currentModeId, title } = update
  switch (update.sessionUpdate) {
    case 'available_commands_update':
      return { commands: WireCommands.parse(update.availableCommands) }
    case 'config_option_update':
      return { config: readConfig(update) }
    case 'current_mode_update':
      return typeof currentModeId === 'string' ? { modeId: currentModeId } : {}
    case 'session_info_update':
      return typeof title === 'string' || title === null ? { title } : {}
    case 'usage_update':
      return { usage: compact(WireUsage.parse(update)) }
    default:
      return {}
  }
}
