import { claude } from './agents/claude.ts'
import { cline } from './agents/cline.ts'
import { codebuddy } from './agents/codebuddy.ts'
import { codex } from './agents/codex.ts'
import { copilot } from './agents/copilot.ts'
import { cursor } from './agents/cursor.ts'
import { demo } from './agents/demo.ts'
import { devin } from './agents/devin.ts'
import { droid } from './agents/droid.ts'
import { gemini } from './agents/gemini.ts'
import { kimi } from './agents/kimi.ts'
import { opencode } from './agents/opencode.ts'
import { pi } from './agents/pi.ts'
import { qwen } from './agents/qwen.ts'
import { registryAgents } from './agents/registry-agents.ts'
import type { KnownAgent } from './dialect.ts'

export const knownAgents: readonly KnownAgent[] = [
  claude,
  codex,
  gemini,
  qwen,
  opencode,
  copilot,
  cline,
  kimi,
  pi,
  droid,
  devin,
  codebuddy,
  cursor,
  demo,
  ...registryAgents,
]
