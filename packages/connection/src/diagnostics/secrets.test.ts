import { PassThrough } from 'node:stream'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isSecretName } from './classify.ts'
import { createStreamMasker } from './create-stream-masker.ts'
import { Secrets } from './secrets.ts'
import { TrafficLog } from './traffic-log.ts'
import { watchStderr } from './watch-stderr.ts'

function holding(...values) {
  const secrets = new Secrets()
  for (const value of values) secrets.add(value)
  return secrets
}

test('knows secret-like names', () => {
  const secret = ['GEMINI_API_KEY', 'x-api-key', 'Authorization', 'GH_TOKEN', 'DB_PASSWORD', 'GITHUB_PAT', 'Cookie']
  const plain = [
    'PATH',
    'MAX_OUTPUT_TOKENS',
    'SSH_AUTH_SOCK',
    'GIT_AUTHOR_NAME',
    'DEFAULT_AUTH_TYPE',
    'TOKENIZERS_PARALLELISM',
  ]
  expect([...secret, ...plain].filter(isSecretName)).toEqual(secret)
})

const DATABASE = {
  env: { POSTGRES_PASSWORD: 'postgres', DATABASE_URL: 'postgres://admin:admin@db/app' },
  headers: { 'X-Api-Key': 'Bearer abc' },
  args: ['--token', 'short'],
  credentials: { REGION: 'west' },
}

test.each([
  'dropdb -U postgres postgres && chown admin:admin abc',
  'The POSTGRES_PASSWORD postgres is short, as a token short of the west',
  'POSTGRES_PASSWORD=postgres2 OLD_POSTGRES_PASSWORD=postgres',
])('a plain word or a short value stays in %j', (text) => {
  expect(holding(DATABASE).mask(text)).toBe(text)
})

test.each([
  'POSTGRES_PASSWORD=#postgres# dropdb postgres',
  'POSTGRES_PASSWORD: "#postgres#"',
  String.raw`{"text":"a\nPOSTGRES_PASSWORD=#postgres#\n"}`,
  String.raw`"{\"POSTGRES_PASSWORD\": \"#postgres#\"}"`,
  '{"name":"X-Api-Key","value":"Bearer #abc#"}',
  'agent --token #short# --token=#short# ["--token","#short#"]',
  'psql postgres://admin:#admin#@db/app',
  'REGION=#west#',
])('after its name it is masked, however the text is cut: %s', (marked) => {
  const [text, masked] = [marked.replaceAll('#', ''), marked.replaceAll(/#\w+#/g, '[redacted]')]
  const secrets = holding(DATABASE)
  expect(secrets.mask(text)).toBe(masked)
  for (let size = 1; size < 12; size++) {
    const pieces = text.match(new RegExp(`.{1,${size}}`, 'g'))
    const stream = createStreamMasker(secrets)
    expect(pieces.map(stream.push).join('') + stream.flush()).toBe(masked)
    let carry = ''
    const undelayed = pieces.map((piece) => {
      const result = secrets.maskPiece(carry, piece)
      carry = result.carry
      return result.text
    })
    expect(undelayed.join('').replaceAll(/(\[redacted\])+/g, '[redacted]')).toBe(masked)
  }
})

test.each([
  [{ env: { GOOGLE_APPLICATION_CREDENTIALS: '/secrets/account.json' } }, '/secrets/account.json'],
  [{ env: { SSH_KEY: `${import.meta.dirname}/id_ed25519` } }, `${import.meta.dirname}/id_ed25519`],
  [{ env: { TOKEN_FILE: 'private/token' } }, 'private/token'],
  [{ credentials: { KEY: 'C:\\keys\\mine' } }, 'C:\\keys\\mine'],
  [{ args: ['--key', '~/keys/mine'] }, '--key ~/keys/mine'],
  ['ollama', 'ollama run'],
])('%j hides nothing of %j', (sources, text) => {
  expect(holding(sources).mask(text)).toBe(text)
})

test.each([
  [{ env: { AWS_SECRET_ACCESS_KEY: '/JalrXUtnFEMI/K7MDENG/bPxRfi' } }, '/JalrXUtnFEMI/K7MDENG/bPxRfi'],
  [{ env: { PASSWORD: 'correcthorse' } }, 'correcthorse'],
  [{ env: { PASSWORD: 'hUnTeR' } }, 'hUnTeR'],
  [{ env: { KEY: '-----BEGIN KEY-----\nMIIEvQIBADANBgkqhkiG\n-----END KEY-----' } }, 'MIIEvQIBADANBgkqhkiG'],
  [{ env: { HTTPS_PROXY: 'http://me:open-sesame@proxy.test' } }, 'open-sesame'],
  [{ credentials: { ACCOUNT: 'team-1234' } }, 'team-1234'],
])('%j hides %j wherever it is', (sources, text) => {
  expect(holding(sources).mask(`got ${text}.`)).toBe('got [redacted].')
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
  const [first, second] = [secrets.add('abcde1'), secrets.add('abcde1')]
  first()
  first()
  expect(secrets.mask('abcde1')).toBe('[redacted]')
  second()
  expect(secrets.mask('abcde1')).toBe('abcde1')
})

test('stderr is masked the same however it is chunked', async () => {
  const values = ['abc1yza', 'abc1yza-longer', '777777']
  const text = fc.array(fc.constantFrom(...values, 'abc', '7', ' ', 'é', '\n')).map((parts) => `${parts.join('')}.`)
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
