import { describeFlaw, buildSchema } from '../entry-schema.ts'
import { RUNNER_SOURCES } from '../plan-launch.ts'
import { RegistryError } from '../registry-error.ts'
import type { AgentOffer, Launch } from '../types.ts'
import { installBinary, type InstallSettings } from './install-binary.ts'

export async function installOffer(
  { entry, plan, programOnPath }: AgentOffer,
  settings: InstallSettings & { useProgramOnPath?: boolean },
): Promise<Launch> {
  if (plan.kind === 'unsupported') {
    const others = plan.platforms.length > 0 ? `, only for ${plan.platforms.join(', ')}` : ''
    throw new RegistryError(
      'UNSUPPORTED_PLATFORM',
      `${entry.name} has no build for this platform${others}. Choose another agent.`,
    )
  }
  if (plan.kind === 'package') {
    if (!plan.runnerMissing) return plan.launch
    throw new RegistryError(
      'RUNNER_MISSING',
      `${entry.name} needs ${plan.runner}, which is not on PATH. Install ${RUNNER_SOURCES[plan.runner]}, then try again.`,
    )
  }

  // An offer can be put together by hand, and these fields become paths.
  const { data: build, error } = buildSchema.safeParse({ ...plan.target, id: entry.id, version: entry.version })
  if (error) throw new RegistryError('INVALID_ENTRY', `Cannot install ${entry.name}: ${describeFlaw(error)}.`)
  const command =
    settings.useProgramOnPath && programOnPath ? programOnPath : await installBinary({ ...settings, build })
  return { command, args: build.args, env: build.env }
}
