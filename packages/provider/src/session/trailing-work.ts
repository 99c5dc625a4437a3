import type { TurnOutput } from '../turn/turn-types.ts'
import { Work, type WorkContext, type WorkSink } from './work.ts'

/**
 * Follows the calls that earlier turns left running, while the agent is idle. A late result is shown in a turn, so that
 * it is kept. The rest only goes to the conversation's listener.
 */
export function trailingWork(context: WorkContext, show: (event: TurnOutput) => void): Work {
  const sink: WorkSink = {
    signal: new AbortController().signal,
    hasText: false,
    emit(event) {
      if (event.type === 'task' && event.task.result) show(event)
      else if (event.type !== 'tool-call') context.tell(event)
    },
    fail: (failure) => context.sink().fail(failure),
  }
  return new Work({ ...context, sink: () => sink })
}
