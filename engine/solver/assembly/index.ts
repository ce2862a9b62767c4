// What engine/solver/kernel.ts can reach.
export { setPass, setStride } from './pass';
export { ascend, collect, descend, visit, walk } from './walk';

/** Where the host may start to lay out its records. */
export const FREE_MEMORY = __heap_base;
