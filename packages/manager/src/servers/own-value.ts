import { isMap } from '@dsh-llm-acp/provider'

export function ownValue(map: unknown, key: string): unknown {
  return isMap(map) && Object.hasOwn(map, key) ? map[key] : undefined
}
