#!/usr/bin/env node
import type { ScriptedProcessOptions } from '../agent-command.ts'
import { processHost } from '../agent/process-host.ts'
import { serveAgent } from '../agent/serve-agent.ts'

const options: ScriptedProcessOptions = JSON.parse(process.argv[2] ?? '{}')
serveAgent(options, processHost(options.stateDir))
// Without stdin nothing else would keep the process alive.
if (options.ignoreEof) setInterval(() => {}, 60_000)
