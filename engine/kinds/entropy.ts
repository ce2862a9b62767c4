import { leavesOf } from '../strategy/bot-spec.ts';
import { botsOf, type Experiment } from './kinds.ts';

/** A strategy asks for decisions that the seed does not foretell by having this parameter off. */
const SEEDED_SWITCH = 'sweep_mode';

/** Whether any bot does, as it is or at a swept value. */
export function wantsEntropy(experiment: Experiment): boolean {
  const leaves = botsOf(experiment).flatMap(leavesOf);
  const swept = 'challengers' in experiment ? experiment.parameters : [];
  return (
    leaves.some(({ params }) => params[SEEDED_SWITCH] === false) ||
    swept.some(({ path, values }) => path.endsWith(`.${SEEDED_SWITCH}`) && values.includes(false))
  );
}
