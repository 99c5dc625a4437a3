import type { AnyMessage, Stream } from '@agentclientprotocol/sdk'
import type { Context } from '../context.ts'
import type { AgentProcess } from '../types.ts'
import { MAX_FRAME_BYTES } from './line-framer.ts'
import { MessageReader } from './message-reader.ts'
import { Supervisor } from './supervisor.ts'
import { texts } from './texts.ts'
import type { Taps, Transport } from './transport.ts'

/** Write errors that show that the line did not arrive. Node destroys stdin when it sees the exit. */
const NEVER_WRITTEN = new Set<unknown>(['EPIPE', 'ERR_STREAM_DESTROYED'])

/** Messages as lines on a process's stdin and stdout. */
export function createStdioTransport(context: Context, child: AgentProcess): Transport {
  const life = new Supervisor(context, child)

  function read({ intercept }: Taps): Stream['readable'] {
    let stream: ReadableStreamDefaultController<AnyMessage> | undefined
    const reader = new MessageReader(child.stdout, context.log, {
      onMessage(received) {
        const message = intercept(received)
        if (!message) return
        reader.hold()
        stream?.enqueue(message as AnyMessage)
      },
      onEnd: () => life.outputEnded(),
      onOverflow: () =>
        life.fail('FRAME_TOO_LARGE', texts.frameTooLarge({ name: context.name, mebibytes: MAX_FRAME_BYTES / 2 ** 20 })),
    })
    reader.hold()
    // The process may need its pipe drained in order to exit.
    void life.ended.then(() => reader.release())
    const pull = (controller: ReadableStreamDefaultController<AnyMessage>): void => {
      stream = controller
      reader.release()
    }
    return new ReadableStream({ pull }, { highWaterMark: 0 })
  }

  /** Never rejects: the supervisor explains a broken pipe better than the pipe does. */
  async function write(message: AnyMessage, { unsent }: Taps): Promise<void> {
    if (!life.alive) return unsent(message)
    const line = JSON.stringify(message)
    context.log.add('sent', line)
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      child.stdin.write(`${line}\n`, resolve)
    })
    if (!error) return
    if (NEVER_WRITTEN.has(error.code)) unsent(message)
    life.inputBroke()
  }

  return {
    life,
    open: (taps) => ({
      readable: read(taps),
      writable: new WritableStream({ write: (message) => write(message, taps) }),
    }),
  }
}
