// What callers give the client, checked where it enters. A caller in JavaScript has no compiler to do that.
import type { ContentBlock } from '@agentclientprotocol/sdk'
import { checkArguments, defineTexts, type ArgumentRules } from '@dsh-llm-acp/base'
import type { AgentClientOptions } from './client-types.ts'
import { DEFAULT_TIMEOUTS } from './default-timeouts.ts'
import { toVariables } from './launch/to-variables.ts'
import type { SessionRequest } from './session-types.ts'
import type { Launch } from './types.ts'

const EXPECTED = defineTexts({
  words: { en: 'an array of strings, one for each argument', zh: '字符串数组，每个参数一项' },
  variables: { en: 'an object whose values are strings', zh: '值为字符串的对象' },
  pairs: {
    en: 'an array of objects with the strings `name` and `value`',
    zh: '对象数组，每项含字符串 `name` 和 `value`',
  },
  content: {
    en: 'some text, or an array of at least one content block, each with a `type`',
    zh: '一段文字，或至少含一个内容块的数组，每块都有 `type`',
  },
})

const isListOf = (value: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(fits)
const isWord = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value)
const hasStrings = (value: unknown, ...keys: string[]): boolean =>
  keys.every((key) => typeof Object(value)[key] === 'string')

const LAUNCH: ArgumentRules = {
  launch: 'object',
  'launch.command': 'text',
  'launch.args?': { fits: (args) => isListOf(args, isWord), expected: EXPECTED.words() },
  'launch.env?': {
    fits: (env) => typeof env === 'object' && !Array.isArray(env) && Object.values(env ?? {}).every(isVariable),
    expected: EXPECTED.variables(),
  },
  'launch.cwd?': 'string',
}
const CLIENT: ArgumentRules = {
  name: 'string',
  'secrets?': 'list',
  ...Object.fromEntries(Object.keys(DEFAULT_TIMEOUTS).map((key) => [`timeouts.${key}?`, 'amount'])),
}
const SESSION: ArgumentRules = {
  cwd: 'text',
  'additionalDirectories?': 'strings',
  'mcpServers?': 'list',
  'signal?': 'signal',
}
const PAIRS = {
  fits: (pairs: unknown) => isListOf(pairs, (pair) => hasStrings(pair, 'name', 'value')),
  expected: EXPECTED.pairs(),
}
const PROMPT: ArgumentRules = {
  content: {
    fits: (blocks) => isListOf(blocks, (block) => hasStrings(block, 'type')) && Object(blocks).length > 0,
    expected: EXPECTED.content(),
  },
  'signal?': 'signal',
}

function isVariable(value: unknown): boolean {
  return isWord(value ?? '')
}

export function checkClientOptions(options: AgentClientOptions): void {
  checkArguments('createAgentClient', options, CLIENT)
}

/** As with Node's `spawn`, a number becomes text, and a variable that has no value is left out. */
export function readLaunch({ launch }: AgentClientOptions): Launch {
  checkArguments('createAgentClient', { launch }, LAUNCH)
  return { command: launch.command, args: launch.args?.map(String), env: toVariables(launch.env), cwd: launch.cwd }
}

export function checkSessionRequest(call: string, request: SessionRequest): void {
  checkArguments(call, request, SESSION)
  for (const [index, server] of (request.mcpServers ?? []).entries()) {
    const own: ArgumentRules =
      'url' in Object(server)
        ? { type: 'text', url: 'text', headers: PAIRS }
        : { command: 'text', args: 'strings', env: PAIRS }
    const rules = Object.entries(own).map(([key, rule]) => [`mcpServers.${index}.${key}`, rule])
    checkArguments(call, request, Object.fromEntries(rules))
  }
}

export function readPrompt(
  given: string | readonly ContentBlock[],
  signal: AbortSignal | undefined,
): readonly ContentBlock[] {
  const content = typeof given === 'string' && given.trim() ? [{ type: 'text', text: given }] : given
  checkArguments('prompt', { content, signal }, PROMPT)
  return content as readonly ContentBlock[]
}
