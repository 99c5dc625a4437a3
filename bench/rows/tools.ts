import assert from 'node:assert/strict'
import { once } from 'node:events'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram, searchFolders } from '@dsh-llm-acp/base/node'
import { chromium, type Browser } from 'playwright-core'
import { startBenchModel } from '../support/bench-model.ts'
import { DEEPSEEK_NAME, setUpDsh, withWeb, type Dsh, type Web } from '../support/dsh.ts'
import { sized } from '../support/options.ts'
import { cpuMsOf } from '../support/proc.ts'
import { interleave } from '../support/rounds.ts'
import { count, ratioLine, type Line, type Row } from '../support/table.ts'

const SIZES = [300, 1500].map(sized)
const OPEN_ROUNDS = 3

/** One turn of many tool calls in `dsh web`, and then that conversation in Chromium. */
export const tools: Row = async (scratch) => {
  const model = await startBenchModel()
  const executablePath = process.env.CHROMIUM ?? (await findProgram('chromium', searchFolders()))
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] })
  const lines: Line[] = []
  try {
    for (const size of SIZES) {
      const [ours, base] = [1, 0].map((servers) =>
        setUpDsh(mkdtempSync(join(scratch, 'home-')), { profile: 'web', servers, env: model.env }),
      ) as [Dsh, Dsh]
      const turn = await interleave(1, { ours: () => runTurn(ours, size), base: () => runTurn(base, size) })
      const opened = await withWeb(ours, (ourWeb) =>
        withWeb(base, (baseWeb) =>
          interleave(OPEN_ROUNDS, {
            ours: () => open(browser, ourWeb, size),
            base: () => open(browser, baseWeb, size),
          }),
        ),
      )
      lines.push(
        ratioLine(`A turn of ${count(size)} tool calls, dsh's CPU`, {
          ours: turn.ours.cpuMs,
          base: turn.base.cpuMs,
          baseName: DEEPSEEK_NAME,
          unit: 'ms',
          limit: 0.4,
        }),
        ratioLine('Opening that conversation in Chromium, on our cards', {
          ours: opened.ours.ms,
          base: opened.base.ms,
          baseName: "dsh's native cards",
          unit: 'ms',
          limit: 1,
        }),
      )
    }
  } finally {
    await browser.close()
    model.close()
  }
  return lines
}

/** Both sides read the same files. Their events are pushed to a listener, as they are to an open page. */
function runTurn(dsh: Dsh, size: number): Promise<{ cpuMs: number }> {
  for (let index = 0; index < size; index++) writeFileSync(join(dsh.workspace, `${index}.txt`), 'a line\n'.repeat(20))
  return withWeb(dsh, async ({ url, pid, call }) => {
    const socket = new WebSocket(new URL('/api/events.mux', url))
    const ended = Promise.withResolvers<string>()
    let successes = 0
    socket.addEventListener('message', ({ data }) => {
      const { event } = JSON.parse(data).payload
      if (event?.type === 'tool/result' && !data.includes('"isError":true')) successes++
      if (event?.type === 'turn/end') ended.resolve(event.data.reason.kind)
    })
    await once(socket, 'open')
    const { workspace } = await call('workspace.create', { path: dsh.workspace })
    const { sessionId } = await call('session.create', { workspaceId: workspace.workspaceId })

    const before = cpuMsOf(pid)
    await call('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: `[[tools ${size}]]` }] })
    const ending = await ended.promise
    const cpuMs = cpuMsOf(pid) - before
    assert.deepEqual([ending, successes], ['completed', size], "the turn's end and its successful calls")
    socket.close()
    return { cpuMs }
  })
}

/** From the click on the conversation until its last card is on screen and the page has nothing left to do. */
async function open(browser: Browser, { url }: Web, size: number): Promise<{ ms: number }> {
  const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1280, height: 900 } })
  const page = await context.newPage()
  await page.addLocatorHandler(
    page.getByRole('dialog').getByRole('button', { name: /^(Continue|Configure later)$/ }),
    (it) => it.click(),
  )
  await page.goto(url)
  const link = page.getByRole('treeitem').filter({ hasNotText: /^(workspace|New Session)$/ })
  await link.hover()
  const start = performance.now()
  await link.click()
  await page
    .getByText(`${size - 1}.txt`)
    .first()
    .waitFor()
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)))')
  const ms = performance.now() - start
  await context.close()
  return { ms }
}
