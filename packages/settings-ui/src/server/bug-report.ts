import type { ServerView, TrafficLine } from '../views.ts'

/** Plain text for an issue tracker, and so in English whatever the page's language. */
export function bugReport({ config, status }: ServerView, lines: readonly TrafficLine[]): string {
  return [
    `Server: ${config.name}`,
    `Command: ${config.commandLine}`,
    `Agent: ${status.agent ? `${status.agent.name} ${status.agent.version}` : 'unknown'}`,
    `State: ${status.state}${status.error ? ` (${status.error.code})` : ''}`,
    '',
    ...lines.map(({ time, kind, text }) => `${new Date(time).toISOString()} ${kind} ${text}`),
  ].join('\n')
}
