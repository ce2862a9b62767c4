/**
 * Each worker compiles the engine anew. With a fifth of V8's usual inlining that takes about half as
 * long, and the code is as fast. It holds for a whole process, so the library leaves it alone.
 */
export const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=200';
