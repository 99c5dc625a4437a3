import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join, resolve } from 'node:path'
import { json } from 'node:stream/consumers'
import { createManager } from '@dsh-llm-acp/manager'
import { openSettingsFile } from '@dsh-llm-acp/manager/settings-file'
import { createFileStore, createProvider } from '@dsh-llm-acp/provider'
import type { Notice } from '@dsh-llm-acp/settings-ui'
import { build } from 'esbuild'

const here = import.meta.dirname
const directory = resolve(process.argv[2] ?? join(here, 'data'))

let notices: Notice[] = []
const provider = createProvider({
  store: createFileStore(join(directory, 'state')),
  credentials: (name) => process.env[name],
})
const storage = openSettingsFile({
  path: join(directory, 'settings.yaml'),
  section: 'llm-acp',
  onChange(settings, problem) {
    notices = problem ? [{ kind: 'settings', message: problem }] : []
    provider.configure(settings)
  },
})
const manager = createManager({ provider, storage, directory, notices: () => notices })

const bundle = await build({ entryPoints: [join(here, 'main.ts')], bundle: true, format: 'esm', write: false })
// Whoever can call the manager can run any command, so every address starts with a secret.
const root = `/${randomUUID()}/`
const files = new Map([
  [root, { type: 'text/html', body: readFileSync(join(here, 'index.html'), 'utf8') }],
  [`${root}main.js`, { type: 'text/javascript', body: bundle.outputFiles[0]!.text }],
])

const server = createServer(async (request, response) => {
  const file = files.get(request.url ?? '')
  if (file) return response.writeHead(200, { 'content-type': file.type }).end(file.body)
  if (request.url !== `${root}call`) return response.writeHead(404).end()
  const gone = new AbortController()
  response.on('close', () => gone.abort())
  const { method, params } = Object(await json(request).catch(() => undefined))
  return response.end(JSON.stringify(await manager.handle(method, params, gone.signal)))
})
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}${root}`))

process.once('SIGINT', async () => {
  manager.close()
  await provider.close()
  process.exit()
})
