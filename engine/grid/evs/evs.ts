import { aggressionOf } from '../../table/action.ts';
import { type EvSums, noEvSums, observeRound } from './ev-sums.ts';
import type { EvTally } from './ev-tally.ts';
import type { Line } from '../line.ts';
import { menuAt } from '../node-menu.ts';
import { liveCombos } from '../reading.ts';
import { enumerateRiver } from './river.ts';
import { type Observer, Rollouts } from './rollouts.ts';

export interface EvRounds {
  readonly seed: number;
  /** Rounds are numbered from 0, and tallies of different rounds merge. */
  readonly firstRound: number;
  readonly rounds: number;
}

/**
 * What each action on offer wins for each combo, when the bot plays on for every seat and the
 * opponents hold their reach. Round 0 is exact where it can be. Somebody must be to act.
 */
export function tallyEvs(
  line: Line,
  { seed, firstRound, rounds }: EvRounds,
  onProgress?: () => void,
): EvTally {
  const { node } = line;
  const { hand } = node;
  const menu = menuAt(node);
  const { opponents, notes } = line.opponents();
  const actions = menu.offers.map(({ action }) => action);
  const live = liveCombos(hand.board);
  const sums: EvSums[] = [];
  const mixes: number[][] = [];
  for (const combo of live) {
    sums[combo] = noEvSums(actions.length);
    const strategy = menu.strategyOf(node.policyOf(combo));
    mixes[combo] = menu.offers.map(({ slot }) => strategy[slot]);
  }
  const observe: Observer = (combo, winnings, weight) => {
    observeRound(sums[combo], winnings, weight);
    onProgress?.();
  };

  const mayBeExact = firstRound === 0 && hand.street === 'river' && opponents.length === 1;
  const isExact =
    mayBeExact && enumerateRiver(node.offshoot(), actions, opponents[0].reach, observe);
  if (!isExact) {
    const rollouts = new Rollouts(node, actions, opponents);
    for (let round = firstRound; round < firstRound + rounds; round++) {
      rollouts.playRound(seed, round, observe);
    }
  }
  return {
    isExact,
    rounds: isExact ? 1 : rounds,
    board: hand.board,
    actions: actions.map(aggressionOf),
    sums,
    mixes,
    notes,
  };
}
