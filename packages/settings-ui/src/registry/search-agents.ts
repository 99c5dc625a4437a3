import type { CatalogAgent } from '../views.ts'

/** The agents that hold every word of the query. Those named by it come before those that only mention it. */
export function searchAgents(agents: readonly CatalogAgent[], query: string): CatalogAgent[] {
  const words = query.toLowerCase().split(/\s+/)
  const holdsAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word))
  const named = agents.filter(({ id, name }) => holdsAll(`${id} ${name}`))
  const mentioned = agents.filter(({ id, name, description }) => holdsAll(`${id} ${name} ${description}`))
  return [...new Set([...named, ...mentioned])]
}
