export {
  createRegistry,
  DEFAULT_REGISTRY_URL,
  type InstallOptions,
  type ListOptions,
  type Registry,
  type RegistryOptions,
} from './create-registry.ts'
export type { Limits } from './limits.ts'
