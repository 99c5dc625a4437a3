import { context } from 'esbuild'

const folder = import.meta.dirname
const build = await context({
  entryPoints: [`${folder}/main.ts`],
  bundle: true,
  format: 'esm',
  outdir: folder,
  write: false,
})
const { port } = await build.serve({ host: '127.0.0.1', port: 0, servedir: folder })
console.log(`http://127.0.0.1:${port}/`)
