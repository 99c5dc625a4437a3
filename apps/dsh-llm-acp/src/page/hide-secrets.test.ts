import { expect, test } from 'vitest'
import { hideMcpValues } from './hide-secrets.ts'

test('no MCP value is left in a sent line, wherever the line is cut', () => {
  const headers = [{ name: 'X-Team', value: 'Z"Z\\Z' }]
  const line = JSON.stringify({ params: { mcpServers: [{ headers }, { env: [{ name: 'ROOT', value: 'ZZ' }] }] } })
  const hide = (text) => hideMcpValues({ seq: 1, time: 0, kind: 'sent', text }).text
  for (let end = 0; end <= line.length; end++) expect(hide(`${line.slice(0, end)}… (more)`)).not.toContain('Z')
  expect(JSON.parse(hide(line)).params.mcpServers[0].headers).toEqual([{ name: 'X-Team', value: '••••' }])
})
