import { asPlayer, type MatchSpec, opponentsIn, type Sweep } from '../../config/experiment.ts';
import {
  experimentFiles,
  type FileOfBot,
  type KeyTable,
  seatsOf,
} from '../../config/write/write-config.ts';
import type { SweepResults } from '../../experiments/results/results.ts';
import type { Kind } from '../kind.ts';
import { SweepCourse } from './sweep-course.ts';

/** Variants of one bot, its points, are compared with it on the same deals. */
export const SWEEP: Kind<Sweep, MatchSpec, SweepResults> = {
  course: (sweep) => new SweepCourse(sweep),
  players: ({ bot, challengers, lineup }) => [
    asPlayer(bot),
    ...challengers,
    ...opponentsIn(lineup),
  ],
  configFiles: (sweep) =>
    experimentFiles('sweep.toml', sweep, (fileOf) => ({ sweep: sweepTable(sweep, fileOf) })),
};

function sweepTable(sweep: Sweep, fileOf: FileOfBot): KeyTable {
  return {
    mode: sweep.mode,
    bot: fileOf(sweep.bot),
    [sweep.mode === 'vs_baseline' ? 'seats' : 'fillers']: seatsOf(sweep.lineup, fileOf),
    confirm: sweep.confirm,
    ...(sweep.challengers.length > 0
      ? { challengers: sweep.challengers.map((challenger) => fileOf(challenger.bot)) }
      : { parameters: sweep.parameters.map(({ path, values }) => ({ path, values })) }),
  };
}
