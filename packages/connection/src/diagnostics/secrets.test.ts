import { PassThrough } from 'node:stream'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isSecretName, Secrets } from './secrets.ts'
import { TrafficLog } from './traffic-log.ts'
import { watchStderr } from './watch-stderr.ts'

function holding(...values) {
  const secrets = new Secrets()
  for (const value of values) secrets.add(value)
  return secrets
}

test('knows secret-like names', () => {
  const secret = ['GEMINI_API_KEY', 'x-api-key', 'Authorization', 'GH_TOKEN', 'DB_PASSWORD', 'GITHUB_PAT', 'Cookie']
  const plain = ['PATH', 'MAX_OUTPUT_TOKENS', 'SSH_AUTH_SOCK', 'GIT_AUTHOR_NAME', 'DEFAULT_AUTH_TYPE']
  expect([...secret, ...plain].filter(isSecretName)).toEqual(secret)
})

test('leaves alone the placeholder key of a local model server', () => {
  expect(holding('ollama', 'hunter').mask('ollama run hunter')).toBe('ollama run [redacted]')
})

test('masks each spelling of a value', () => {
  const value = 'p"ä\\ss/w+rd'
  const echoes = [
    value,
    JSON.stringify(value),
    JSON.stringify(JSON.stringify(value)),
    encodeURIComponent(value),
    'p\\"\\u00e4\\\\ss/w+rd',
  ]
  for (const echo of echoes) expect(holding(value).mask(echo)).toMatch(/^["\\]*\[redacted\]["\\]*$/)
  expect(holding('Bearer abcdef123', '1', '').mask('1 abcdef123')).toBe('1 [redacted]')
})

test('masks a value until its last holder lets go', () => {
  const secrets = new Secrets()
  const [first, second] = [secrets.add('abcdef'), secrets.add('abcdef')]
  first()
  first()
  expect(secrets.mask('abcdef')).toBe('[redacted]')
  second()
  expect(secrets.mask('abcdef')).toBe('abcdef')
})

test('stderr is masked the same however it is chunked', async () => {
  const values = ['abcxyza', 'abcxyza-longer', 'zzzzzz']
  const text = fc.array(fc.constantFrom(...values, 'abc', 'z', ' ', 'é', '\n')).map((parts) => `${parts.join('')}.`)
  await fc.assert(
    fc.asyncProperty(text, fc.integer({ min: 1, max: 9 }), async (whole, size) => {
      const secrets = holding(...values)
      const log = new TrafficLog(secrets)
      const stream = new PassThrough()
      const stderr = watchStderr(stream, { secrets, log })
      const bytes = Buffer.from(whole)
      for (let start = 0; start < bytes.length; start += size) stream.write(bytes.subarray(start, start + size))
      stream.end()
      await stderr.ended
      expect(
        log
          .read()
          .map((entry) => entry.text)
          .join(''),
      ).toBe(secrets.mask(whole))
    }),
    { seed: 6, numRuns: 500 },
  )
})

test('a stream of pieces shows at most three leading characters of a secret', async () => {
  const value = 'ABCDEFGHIJKLMNOP'
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 30, maxLength: 30 }), (sizes) => {
      const secrets = holding(value)
      let [rest, carry, shown] = [`key: ${value}, ok`, '', '']
      for (const size of sizes) {
        const piece = secrets.maskPiece(carry, rest.slice(0, size))
        ;[rest, carry, shown] = [rest.slice(size), piece.carry, shown + piece.text]
      }
      expect(shown).toMatch(/^key: (A|AB|ABC)?(\[redacted\])+, ok$/)
    }),
    { seed: 7, numRuns: 300 },
  )
})
