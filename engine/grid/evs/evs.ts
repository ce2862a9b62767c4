import { aggressionOf } from '../../table/action.ts';
import { exactValues } from '../../tree/exact-values.ts';
import type { PublicNode } from '../../tree/public-node.ts';
import type { Line } from '../line.ts';
import { menuAt } from '../node-menu.ts';
import { liveCombos } from '../reading.ts';
import { familiesAt } from './alike.ts';
import { exactRoundAt } from './ev-rounds.ts';
import { type EvSums, noEvSums, observeRound } from './ev-sums.ts';
import { type EvTally, exactTally } from './ev-tally.ts';
import { Round } from './rollouts.ts';

export interface EvRounds {
  readonly seed: number;
  /** Rounds are numbered from 0, and tallies of different rounds merge. */
  readonly firstRound: number;
  readonly rounds: number;
}

/**
 * What each action on offer wins for each combo, when the bot plays on for every seat and the
 * opponents hold their reach. It is exact where `exactRoundAt` is asked for and can be. Somebody must be to act.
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
  const mixes: number[][] = [];
  for (const combo of live) {
    const strategy = menu.strategyOf(node.policyOf(combo));
    mixes[combo] = menu.offers.map(({ slot }) => strategy[slot]);
  }
  const known = { board: hand.board, actions: actions.map(aggressionOf), mixes, notes };

  const exactRound = exactRoundAt(hand);
  if (exactRound >= firstRound && exactRound < firstRound + rounds) {
    const [combos, other] = [Uint16Array.from(live), opponents[0].reach];
    const chips = exactValues({ node, actions, combos, other, onBoard: onProgress });
    if (chips)
      return exactTally(known, (combo, action) => chips[action][combo] / hand.setup.bigBlind);
  }

  const families = familiesAt(hand.board, opponents, mixes).map((combos) => ({
    combos,
    takes: mixes[combos[0]].map((share) => share > 0),
  }));
  const sums: EvSums[] = [];
  for (const { combos } of families) {
    const shared = noEvSums(actions.length);
    for (const combo of combos) sums[combo] = shared;
  }
  for (let round = firstRound; round < firstRound + rounds; round++) {
    const spot = { node: treeAt(node), actions, opponents, families };
    new Round(spot, seed, round).play(onProgress).forEach(({ winnings, weight }, at) => {
      if (weight > 0) observeRound(sums[families[at].combos[0]], winnings, weight);
    });
  }
  return { ...known, isExact: false, rounds, sums };
}

/** Past this a tree is dropped, because a bot that mixes many sizes would grow it without end. */
const MOST_POLICIES = 50_000;

let latest: { readonly node: PublicNode; readonly tree: PublicNode } | undefined;

/** A viewer asks for one round at a time, and each walks the same street. */
function treeAt(node: PublicNode): PublicNode {
  if (latest?.node !== node || latest.tree.size > MOST_POLICIES) {
    latest = { node, tree: node.offshoot() };
  }
  return latest.tree;
}
