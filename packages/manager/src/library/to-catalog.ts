import { RUNNER_SOURCES, type AgentOffer, type RegistryListing } from '@dsh-llm-acp/registry'
import type { Catalog, Offer } from '@dsh-llm-acp/settings-ui'

const SOURCES = { live: 'network', cached: 'cache', 'built-in': 'built-in' } as const

export function toCatalog({ offers, source, error, platform }: RegistryListing): Catalog {
  const agents = offers.map((offer) => {
    const { id, name, version, description, website, repository, license, licenseUrl } = offer.entry
    const links = { icon: offer.iconDataUrl, website: website ?? repository, license, licenseUrl }
    return { id, name, version, description, ...links, offer: toOffer(offer, platform) }
  })
  return { agents, source: SOURCES[source], problem: error?.text }
}

function toOffer(
  { plan, programOnPath, versionOnPath }: AgentOffer,
  platform = `${process.platform}-${process.arch}`,
): Offer {
  if (plan.kind === 'unsupported') return { kind: 'no-build', platform }
  if (plan.kind === 'package') {
    const installed = programOnPath && versionOnPath ? { path: programOnPath, version: versionOnPath } : undefined
    if (!plan.runnerMissing) return { kind: 'run', installed }
    return { kind: 'needs-program', program: plan.runner, source: RUNNER_SOURCES[plan.runner], installed }
  }
  const { target, libcMismatch } = plan
  return { kind: 'download', url: target.archive, hasChecksum: !!target.sha256, libcMismatch, existing: programOnPath }
}
