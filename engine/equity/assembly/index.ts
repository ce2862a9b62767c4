// What engine/equity/kernel-instance.ts can reach.
export {
  FIRST_VALUE,
  FLUSH_VALUE,
  LARGER_SET,
  RIVER_VALUE,
  SET_VALUE,
  fillFlushRows,
} from './tables';
export { setBoard, setHole } from './spot';
export { LISTED, RANGES, prepareRange, prepareUniformRange } from './ranges';
export { TALLY } from './tally';
export { COUNTS, countRunouts } from './holding-counts';
export { tallyExactly, tallyListed } from './weighing';
export { listCompletions, nutShare } from './nut-share';
export { tallyMoreSamples, tallySamples } from './sampling';
export { setEntry, sweepBoard, weightBeatenBy } from './showdown-sweep';
export { FIGURES, readBoard, sweepPotentials } from './whole-range';
export { DRAWS, RUNS, blockedRun, rankBoard, rankingAt, rivalsOf, runStart } from './rankings';
export { NARROWED, narrow, shareRisen, weakShare, writeStaying } from './narrowing';
export { POT_SHARES, SAMPLED_BOARDS, SHOWN, shareEveryPot, shareSampledPots } from './pot-shares';
