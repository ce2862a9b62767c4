import type { ChoiceParameter } from '../../../strategy/parameters.ts';
import { FACTOR, OPPONENTS, parameterGroup, PROBABILITY, SHARE } from '../../shared/declare.ts';

const scoring = parameterGroup('Scoring');
const weighted = parameterGroup('Scoring', { scoring: 'weighted' });
const chain = parameterGroup('Scoring', { scoring: 'or_chain' });
const odds = parameterGroup('Scoring', { pot_odds: true });
const weightedOdds = parameterGroup('Scoring', { scoring: 'weighted', pot_odds: true });
const catching = parameterGroup('Bluff-catching', { bluff_catch: true });
const draws = parameterGroup('Draws');
const button = parameterGroup('Draws', { button_draw_call: true });
const gate = parameterGroup('Draws', { draw_safety_gate: true });

export const SCORING_PARAMETERS = {
  scoring: {
    kind: 'choice',
    default: 'weighted',
    options: ['weighted', 'or_chain'],
    group: 'Scoring',
    help: 'Whether draws, pot odds and commitment each lower the threshold, or any one of them is enough to call or raise.',
  } satisfies ChoiceParameter<'weighted' | 'or_chain'>,
  call_w_draw: weighted.number(
    FACTOR,
    0.25,
    [0, 0.6],
    'How far a full draw lowers the call threshold.',
  ),
  call_w_commitment: weighted.number(
    FACTOR,
    0.05,
    [0, 0.4],
    'How far the call threshold falls as the chips already put in near the whole stack.',
  ),
  raise_w_draw: weighted.number(
    FACTOR,
    0.05,
    [0, 0.5],
    'How far a full draw lowers the raise threshold.',
  ),
  raise_w_bluff: weighted.number(
    FACTOR,
    0.1,
    [0, 0.6],
    'How far the raise threshold falls for each unit by which the chance of a fold exceeds break-even.',
  ),
  pot_odds: scoring.toggle(
    true,
    'Equity against the ranges, set against the price, is a reason to call.',
  ),
  equity_realisation: odds.number(
    FACTOR,
    0.8,
    [0.5, 1.1],
    'The share of that equity that a hand collects while more bets may come.',
  ),
  call_w_pot_odds: weightedOdds.number(
    FACTOR,
    0.4,
    [0, 3],
    'How far the call threshold falls for each unit by which that equity exceeds the pot odds.',
  ),
  call_pot_odds_clamp: weightedOdds.number(
    SHARE,
    0.3,
    [0.05, 0.5],
    'The most of that excess that counts.',
  ),
  call_floor_factor: scoring.number(
    FACTOR,
    0.5,
    [0, 2],
    'No call is made on less than this many times the pot odds: in strength when weighted, and in equity when committed in the OR-chain.',
  ),
  committed_share: chain.number(
    SHARE,
    0.5,
    [0.25, 0.8],
    'The share of its stack above which the chips already put in are a reason to call.',
  ),
  draw_raise_max_opponents: chain.number(
    OPPONENTS,
    2,
    [1, 4],
    'The most opponents against which a draw raises on its potential alone.',
  ),

  bluff_catch: parameterGroup('Bluff-catching').toggle(
    false,
    'A hand that would fold calls if the price is right against a bettor who may hold any two cards.',
  ),
  bet_suspicion: catching.number(
    PROBABILITY,
    0.1,
    [0, 0.4],
    'The chance that it gives a bet of being made with any two cards.',
  ),
  raise_suspicion: catching.number(PROBABILITY, 0.25, [0, 0.5], 'The same for a raise.'),
  suspicion_heads_up_widening: catching.number(
    FACTOR,
    2,
    [1, 4],
    'How many times as large both chances are at a table of two.',
  ),

  raise_ppot_base: draws.number(
    { ...PROBABILITY, min: 0.01 },
    0.42,
    [0.25, 0.6],
    'The adjusted potential of a draw that is good enough to raise.',
  ),
  call_ppot_base: draws.number(
    PROBABILITY,
    0.38,
    [0.2, 0.5],
    'The adjusted potential of a draw that is good enough to call an ordinary bet.',
  ),
  call_ppot_floor: draws.number(
    { ...PROBABILITY, min: 0.01 },
    0.2,
    [0.1, 0.4],
    'The least that this falls to, however cheap the bet.',
  ),
  button_draw_call: draws.toggle(true, 'A draw calls more loosely when it acts last.'),
  draw_call_ppot_thresh: button.number(
    PROBABILITY,
    0.25,
    [0.1, 0.4],
    'The adjusted potential above which it makes that call.',
  ),
  draw_call_max_pot_odds: button.number(
    SHARE,
    0.3,
    [0.2, 0.45],
    'The highest pot odds at which it makes that call.',
  ),
  draw_safety_gate: draws.toggle(
    true,
    'A draw that is not to the nuts does not raise when it is easily overtaken.',
  ),
  npot_raise_ceiling: gate.number(
    PROBABILITY,
    0.25,
    [0.15, 0.5],
    'The negative potential above which such a draw does not raise.',
  ),
  nut_draw_quality: gate.number(
    SHARE,
    0.8,
    [0.5, 1],
    'The draw quality from which a draw counts as one to the nuts.',
  ),
};
