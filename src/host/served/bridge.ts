import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { startThread } from '../workers/start-thread.ts';
import type { BridgeEnd, Errand, Outcome } from './bridge-messages.ts';

const HEARTBEAT_MS = 1000;
/** Beyond the errand's own time, after which the thread itself must have failed. */
const GRACE_SECONDS = 60;

/**
 * Lets the synchronous engine wait for input. A thread of its own talks to programs and servers, while
 * this one sleeps. That thread ends with this one, and its programs with it.
 */
export class Bridge {
  readonly #stillWorking: () => void;
  #end: BridgeEnd | undefined;

  constructor(stillWorking: () => void) {
    this.#stillWorking = stillWorking;
  }

  send(errand: Errand): Outcome {
    const { port, bell } = (this.#end ??= openBridge());
    const seconds = errand.replySeconds + ('launch' in errand ? errand.startSeconds : 0);
    Atomics.store(bell, 0, 0);
    port.postMessage(errand);
    // Counted in waits, so that time for which the machine slept does not count.
    for (let waits = 0; waits * HEARTBEAT_MS < (seconds + GRACE_SECONDS) * 1000; waits++) {
      Atomics.wait(bell, 0, 0, HEARTBEAT_MS);
      // Every errand has a deadline of its own, so waiting is not hanging.
      this.#stillWorking();
      const received = receiveMessageOnPort(port);
      if (received) return received.message as Outcome;
      // It rang for an outcome that had been taken already.
      Atomics.store(bell, 0, 0);
    }
    return { fault: 'could not be asked, because the thread that talks to it has failed' };
  }

  /** Stops its programs. A later errand starts them anew. */
  close(): void {
    this.#end?.port.close();
    this.#end = undefined;
  }
}

function openBridge(): BridgeEnd {
  const { port1, port2 } = new MessageChannel();
  const bell = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData: BridgeEnd = { port: port2, bell };
  startThread('bridge-thread.js', { workerData, transferList: [port2] }).unref();
  return { port: port1, bell };
}
