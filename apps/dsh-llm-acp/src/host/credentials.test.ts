import { expect, test } from 'vitest'
import { hostCredentials } from './credentials.ts'

test("dsh's own credentials are DeepSeek's and those that its providers name", async () => {
  const describe = () => [
    { ns: 'llm-pi-ai', value: { providers: { openai: { apiKeyEnv: 'OPENAI_API_KEY' } } } },
    { ns: 'llm-acp', value: { env: { TEAM_KEY: '${TEAM_KEY}' } } },
  ]
  const { isHostsOwn } = hostCredentials({ get: () => ({ describe }) })
  const names = ['DEEPSEEK_API_KEY', 'OPENAI_API_KEY', 'TEAM_KEY']
  expect(await Promise.all(names.map(isHostsOwn))).toEqual([true, true, false])
})
