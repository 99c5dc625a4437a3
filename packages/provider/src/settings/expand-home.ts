import { homedir } from 'node:os'

export function expandHome(path: string): string {
  return /^~(?:$|[/\\])/.test(path) ? homedir() + path.slice(1) : path
}
