/**
 * The bundled strategies: yardsticks that need no skill, styles to play against, four generations
 * of cash play, trained play and tournament play. They use the framework as a plug-in would, and
 * this file is the only way in, so the rest of the engine builds without this folder.
 */

import type { StrategyRegistry, StrategyType } from '../strategy/registry.ts';
import { alwaysCall, alwaysFold, alwaysRaise } from './baseline/fixed-action.ts';
import { random } from './baseline/random.ts';
import { resteal, steal } from './gen1/blind-battle.ts';
import { chump, flock } from './gen1/loose-players.ts';
import { postflopBasic } from './gen1/postflop-basic.ts';
import { preflopChart } from './gen1/preflop-chart.ts';
import { preflopShort } from './gen1/preflop-short.ts';
import { rolloutV2, rolloutV3, rolloutV4 } from './gen2/rollout.ts';
import { rangeRollout } from './gen3/rollout.ts';
import { learningPostflop } from './gen4/postflop.ts';
import { learningPreflop } from './gen4/preflop.ts';
import { fixedLine } from './styles/fixed-line.ts';
import { stylePostflop } from './styles/postflop.ts';
import { stylePreflop } from './styles/preflop.ts';
import { bubbleFold } from './tournament/bubble-fold.ts';
import { icmPushFold } from './tournament/icm-push-fold.ts';
import { pushFold } from './tournament/push-fold.ts';
import { tournamentRollout } from './tournament/rollout.ts';
import { sage } from './tournament/sage.ts';
import { trained } from './trained/trained.ts';

export { playerModel, predictRange } from './gen3/opponent-model.ts';

const TYPES: readonly StrategyType[] = [
  preflopChart,
  preflopShort,
  steal,
  resteal,
  postflopBasic,
  rolloutV2,
  rolloutV3,
  rolloutV4,
  rangeRollout,
  learningPreflop,
  learningPostflop,
  trained,
  pushFold,
  sage,
  bubbleFold,
  icmPushFold,
  tournamentRollout,
  alwaysFold,
  alwaysCall,
  alwaysRaise,
  random,
  chump,
  flock,
  stylePreflop,
  stylePostflop,
  fixedLine,
];

/** The only way into this folder: the rest of the engine works without it. */
export function registerBots(registry: StrategyRegistry): void {
  for (const type of TYPES) registry.register(type);
}
