/**
 * An observation is what one seat sees, as numbers from 0 to 1: those of the spot, and then those of
 * the holding. Trained models depend on it, so no name may move or change its meaning.
 */

export const SPOT_FEATURES = [
  'preflop',
  'flop',
  'turn',
  'river',
  'seats',
  'opponents',
  'opponents_after',
  'button',
  'small_blind',
  'big_blind',
  'pot',
  'bet',
  'stack',
  'depth',
  'price',
  'commitment',
  'raises',
  'callers',
  'earlier_raises',
  'initiative',
  'can_raise',
  'board_high',
  'board_paired',
  'board_suited',
  'board_connected',
] as const;

export const HOLDING_FEATURES = [
  'high',
  'low',
  'pair',
  'suited',
  'preflop_rank',
  'strength',
  'flush_draw',
  'straight_draw',
  'overcards',
] as const;

export const OBSERVATION_SIZE = SPOT_FEATURES.length + HOLDING_FEATURES.length;
