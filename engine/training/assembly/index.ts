// What engine/training/walker.ts can reach.
export { seedRandom } from './random';
export { iterate, setDeals, setRoots, setStreet, setTables, setWeights } from './walk';

/** Where the host may start to lay out its records. */
export const FREE_MEMORY = __heap_base;
