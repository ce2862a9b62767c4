import { type Player, type Sweep, TUNED } from '../../../engine/config/experiment.ts';
import { usualGame } from '../../../engine/config/usual-game.ts';
import { BUNDLED_CONFIGS } from '../../host/bundled-files.ts';
import { bundledRegistry } from '../../host/bundled-registry.ts';
import { loadBot } from '../../host/load-config.ts';
import type { Exercise } from '../../host/workers/worker-pool.ts';

const OPPONENTS = ['cash_gen3', 'cash_gen1', 'cash_gen1', 'sticky_regular', 'station'];
/** Few, since a real task may have to wait for one round. */
const DEALS_A_ROUND = 16;

/** A sweep of bundled bots that passes through most of the code that any run does. */
export function warmUpExercise(): Exercise {
  const registry = bundledRegistry();
  const playerOf = (name: string): Player => ({
    name,
    bot: loadBot(name, BUNDLED_CONFIGS, registry),
  });
  const experiment: Sweep = {
    kind: 'sweep',
    name: 'Warm-up',
    game: usualGame(1 + OPPONENTS.length),
    mode: 'vs_baseline',
    confirm: false,
    bot: playerOf('cash_gen2_v4').bot,
    parameters: [{ path: 'postflop.bluff_chance', ownValue: 0, values: [1] }],
    challengers: [],
    lineup: [TUNED, ...OPPONENTS.map(playerOf)],
  };
  return (round) => ({
    experiment,
    range: { firstDeal: round * DEALS_A_ROUND, deals: DEALS_A_ROUND },
    withPhh: false,
  });
}
