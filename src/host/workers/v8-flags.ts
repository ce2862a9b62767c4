/** They hold for a whole process, so the library leaves them alone. */
export const ENGINE_FLAGS = [
  // Each worker compiles the engine anew. These two about halve that, and the code is as fast.
  '--max-inlined-bytecode-size-cumulative=200',
  '--no-turbo-loop-peeling',
  // V8 may take a range's figures for long-lived, and then spends a third more time collecting them.
  '--no-allocation-site-pretenuring',
].join(' ');
