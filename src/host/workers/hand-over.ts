const buffersByReply = new WeakMap<object, ArrayBuffer[]>();

/**
 * Lets a thread move these arrays of a reply to its parent, and not copy them. Each must have a buffer
 * of its own, which the task never uses again.
 */
export function handOver<Reply extends object>(reply: Reply, arrays: Float32Array[]): Reply {
  const buffers = arrays.map(({ buffer }) => buffer).filter((one) => one instanceof ArrayBuffer);
  buffersByReply.set(reply, buffers);
  return reply;
}

export const handedOverWith = (reply: unknown): ArrayBuffer[] | undefined =>
  reply instanceof Object ? buffersByReply.get(reply) : undefined;
