import { basename } from 'node:path'
import type { DshContext } from './dsh.ts'

/** dsh ships a Landlock launcher, and shows where only in the commands that it confines with it. */
export async function landlockLauncher(ctx: DshContext): Promise<string | undefined> {
  try {
    const confined = await ctx.get('sandbox')?.confine(['true'], { mode: 'read-only', workspaceRoot: '/' })
    const program = confined?.argv[0]
    return program && basename(program) === 'landlock-run' ? program : undefined
  } catch {
    // dsh has found no sandbox either.
    return undefined
  }
}
