import { parseRegistry } from '../src/index.ts'

export function rawEntry(distribution, fields = {}) {
  return { id: 'helper', name: 'Helper', version: '1.2.3', description: 'Helps', distribution, ...fields }
}

export function entry(distribution, fields = {}) {
  const { entries, skipped } = parseRegistry({ agents: [rawEntry(distribution, fields)] })
  if (skipped.length > 0) throw new Error(skipped[0].reason)
  return entries[0]
}

export function target(fields = {}) {
  return { archive: 'https://example.test/helper.zip', cmd: './bin/helper', ...fields }
}
