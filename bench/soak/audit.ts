import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readReceived } from '@dsh-llm-acp/testkit'
import { MARKS, type TurnRecord } from './converse.ts'

/** How a turn may end when its agent is killed. */
const KILLED = new Set(['AGENT_EXITED', 'AGENT_DISCONNECTED'])

/** Compares what the host saw with what the agents recorded. Each fault is listed by its turns' marks. */
export function audit(turns: TurnRecord[], runsFolder: string, stateDirs: string[]): Record<string, string[]> {
  const runsOf = (mark: string): number =>
    existsSync(join(runsFolder, mark)) ? readFileSync(join(runsFolder, mark), 'utf8').split('\n').length - 1 : 0
  const where = (isFaulty: (turn: TurnRecord) => boolean): string[] => turns.filter(isFaulty).map(({ mark }) => mark)
  const contexts = readContexts(stateDirs)
  const byConversation = Map.groupBy(turns, ({ conversation }) => conversation)

  function hasWrongContext(turn: TurnRecord): boolean {
    const own = byConversation.get(turn.conversation)!
    const due = own.slice(0, own.indexOf(turn) + 1).filter(({ ending }) => ending === 'stop')
    const context = contexts.get(turn.mark) ?? []
    return (
      new Set(context).size < context.length ||
      due.some(({ mark }) => !context.includes(mark)) ||
      context.some((mark) => !own.some((each) => each.mark === mark))
    )
  }

  return {
    'Lost turns': where(({ ending, isAnswerWhole, mark }) =>
      ending === 'stop' ? !isAnswerWhole || runsOf(mark) === 0 : !KILLED.has(ending),
    ),
    'Repeated turns': where(({ mark }) => runsOf(mark) > 1),
    'Turns with missing, doubled or foreign context': where((turn) => turn.ending === 'stop' && hasWrongContext(turn)),
    'Turns that left a card open': where(({ openCards }) => openCards !== 0),
  }
}

/** For each request, all the requests that its agent session had been told of by then. */
function readContexts(stateDirs: string[]): Map<string, string[]> {
  const sessions = new Map<string, string[]>()
  const contexts = new Map<string, string[]>()
  for (const { params } of stateDirs.flatMap((stateDir) => readReceived(stateDir, 'session/prompt'))) {
    const context = [...(sessions.get(params.sessionId) ?? []), ...(JSON.stringify(params.prompt).match(MARKS) ?? [])]
    sessions.set(params.sessionId, context)
    contexts.set(context.at(-1)!, context)
  }
  return contexts
}
