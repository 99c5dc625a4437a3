import { claude } from './agents/claude.ts'
import { codebuddy } from './agents/codebuddy.ts'
import { codex } from './agents/codex.ts'
import { devin } from './agents/devin.ts'
import { gemini } from './agents/gemini.ts'
import { opencode } from './agents/opencode.ts'
import { qwen } from './agents/qwen.ts'
import type { KnownAgent } from './dialect.ts'

export const knownAgents: readonly KnownAgent[] = [claude, codex, gemini, qwen, opencode, devin, codebuddy]
