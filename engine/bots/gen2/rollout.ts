import type { Card, Holding } from '../../cards/card.ts';
import { GrowingSample } from '../../equity/growing-sample.ts';
import { handPotential } from '../../equity/potential.ts';
import { pow } from '../../math/portable.ts';
import { defaultsOf } from '../../strategy/parameters.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import type { Strategy } from '../../strategy/strategy.ts';
import { applyingWhere, isPostflop } from '../shared/by-table.ts';
import type { Potentials } from '../shared/draw-quality.ts';
import { handStrength } from '../shared/hand-strength.ts';
import { decideBySample, SAMPLING_PARAMETERS } from '../shared/sampling.ts';
import { opponentsOf } from '../shared/situation.ts';
import { playBy } from './decision.ts';
import { DECISION_PARAMETERS, FIX_PARAMETERS, type Values } from './parameters.ts';

const WITHOUT_FIXES = {
  ...defaultsOf(FIX_PARAMETERS),
  f1_trap_protection: false,
  f4_button_draw_call: false,
  f7_draw_safety_gate: false,
};

export const rolloutV2 = defineStrategy({
  type: 'g2_postflop_rollout_v2',
  summary: 'Plays after the flop by exact equity against one random hand, favouring nut draws.',
  parameters: DECISION_PARAMETERS,
  create: (values) => asAgainstOne({ ...values, ...WITHOUT_FIXES }),
});

export const rolloutV3 = defineStrategy({
  type: 'g2_postflop_rollout_v3',
  summary:
    'V2 with three fixes: it springs its traps, calls draws in position and gates draw raises.',
  parameters: { ...DECISION_PARAMETERS, ...FIX_PARAMETERS },
  create: asAgainstOne,
});

export const rolloutV4 = defineStrategy({
  type: 'g2_postflop_rollout_v4',
  summary: 'V3 with sampled equity against the strongest of several opponents.',
  parameters: { ...DECISION_PARAMETERS, ...FIX_PARAMETERS, ...SAMPLING_PARAMETERS },
  create: (values) =>
    afterTheFlop((context) => {
      const opponents = opponentsOf(context.table);
      if (opponents === 1) return playBy(context.ask(exactPotential), context, values);
      const sample = context.ask(sampleAgainst, opponents, values.mc_seed);
      return decideBySample(sample, values, (measure) => playBy(measure(), context, values));
    }),
});

const afterTheFlop = (policy: Strategy['policy']): Strategy => applyingWhere(isPostflop, policy);

/** Takes several opponents as independent for present strength, and as one for the potentials. */
function asAgainstOne(values: Values): Strategy {
  return afterTheFlop((context) => {
    const potential = context.ask(exactPotential);
    const hs = pow(potential.hs, opponentsOf(context.table));
    return playBy({ ...potential, hs }, context, values);
  });
}

function exactPotential(hole: Holding, board: readonly Card[]): Potentials {
  if (board.length < 5) return handPotential({ hole, board });
  return { hs: handStrength(hole, board), ppot: 0, npot: 0, nutpot: 0, rpot: 0 };
}

function sampleAgainst(
  hole: Holding,
  live: readonly Card[],
  opponents: number,
  seed: number,
): GrowingSample {
  const request = { hole, board: live.slice(), opponents, seed };
  return new GrowingSample(() => request);
}
