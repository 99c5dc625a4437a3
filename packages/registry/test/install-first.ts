import { createRegistry } from '../src/node/index.ts'

const [directory, url] = process.argv.slice(2)
const registry = createRegistry({ directory, url, platform: 'linux-x86_64' })
await registry.install((await registry.list()).offers[0])
