import { RUNNER_SOURCES } from '@dsh-llm-acp/base'
import { describeFlaw, buildSchema } from '../entry-schema.ts'
import { RegistryError } from '../registry-error.ts'
import { texts } from '../texts.ts'
import type { AgentOffer, Launch } from '../types.ts'
import { installBinary, type InstallSettings } from './install-binary.ts'

export async function installOffer(
  { entry, plan, programOnPath }: AgentOffer,
  settings: InstallSettings & { useProgramOnPath?: boolean },
): Promise<Launch> {
  const { name, id, version, distribution } = entry
  const installed = settings.useProgramOnPath ? programOnPath : undefined
  if (plan.kind === 'unsupported') {
    const platforms = plan.platforms.join(', ')
    const text = platforms ? texts.buildsOnlyFor({ name, platforms }) : texts.noBuild({ name })
    throw new RegistryError('UNSUPPORTED_PLATFORM', text)
  }
  if (plan.kind === 'package') {
    const { runner, launch, runnerMissing } = plan
    if (installed) return { command: installed, args: distribution[runner]?.args ?? [], env: launch.env }
    if (!runnerMissing) return launch
    throw new RegistryError('RUNNER_MISSING', texts.runnerMissing({ name, runner, source: RUNNER_SOURCES[runner] }))
  }

  // An offer can be put together by hand, and these fields become paths.
  const { data: build, error } = buildSchema.safeParse({ ...plan.target, id, version })
  if (error) {
    const field = error.issues[0]?.path.join('.') ?? ''
    throw new RegistryError('INVALID_ENTRY', texts.invalidOffer({ name, field, flaw: describeFlaw(error) }))
  }
  return { command: installed ?? (await installBinary({ ...settings, build })), args: build.args, env: build.env }
}
