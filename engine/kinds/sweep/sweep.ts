import { asPlayer, opponentsIn, type MatchSpec, type Sweep } from '../../config/experiment.ts';
import { opponentsOfPanel } from '../../config/panel.ts';
import {
  experimentFiles,
  pointKeys,
  seatsOf,
  type FileOfBot,
  type FileOfPanel,
  type KeyTable,
} from '../../config/write/write-config.ts';
import type { Kind } from '../kind.ts';
import { SweepCourse, type SweepRunResults } from './sweep-course.ts';

/** Variants of one bot, its points, are compared with it on the same deals. */
export const SWEEP: Kind<Sweep, MatchSpec, SweepRunResults> = {
  course: (sweep) => new SweepCourse(sweep),
  players: ({ bot, challengers, lineup, gauntlet }) => [
    asPlayer(bot),
    ...challengers,
    ...opponentsIn(lineup),
    ...opponentsOfPanel(gauntlet),
  ],
  configFiles: (sweep) =>
    experimentFiles('sweep.toml', sweep, (fileOf, panelFileOf) => ({
      sweep: sweepTable(sweep, fileOf, panelFileOf),
    })),
};

function sweepTable(sweep: Sweep, fileOf: FileOfBot, panelFileOf: FileOfPanel): KeyTable {
  return {
    mode: sweep.mode,
    bot: fileOf(sweep.bot),
    [sweep.mode === 'vs_baseline' ? 'seats' : 'fillers']: seatsOf(sweep.lineup, fileOf),
    confirm: sweep.confirm,
    gauntlet: sweep.gauntlet && panelFileOf('gauntlet', sweep.gauntlet),
    ...pointKeys(sweep, fileOf),
  };
}
