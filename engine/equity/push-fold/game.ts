import { sum } from '../../math/sum.ts';
import { icmEquities } from '../../table/icm.ts';

/**
 * A hand in which the first player in goes all-in, and at most one player calls. Lists are in the
 * order of acting, so the big blind is last. Chips are in any one unit.
 */
export interface PushFoldGame {
  /** Blinds and antes that count toward what a player can win. */
  readonly posted: readonly number[];
  /** What each has left after posting. */
  readonly behind: readonly number[];
  /** Antes that go to the winner whatever its stack. */
  readonly deadChips: number;
  /** Without prizes, players maximise their chips. */
  readonly payouts?: readonly number[];
}

/** What each player has, in prizes or in chips, when `winner` takes the pot without a showdown. */
export function valuesAfterSteal(game: PushFoldGame, winner: number): number[] {
  return valuesOf(game, game.posted, winner);
}

export function valuesAfterShowdown(game: PushFoldGame, winner: number, loser: number): number[] {
  const { posted, behind } = game;
  const staked = posted.map((chips, player) =>
    player === winner || player === loser ? chips + behind[player] : chips,
  );
  return valuesOf(game, staked, winner, loser);
}

/** The winner takes as much from each as it has itself. The loser gets the side pot, if any. */
function valuesOf(
  { posted, behind, deadChips, payouts }: PushFoldGame,
  staked: readonly number[],
  winner: number,
  loser?: number,
): number[] {
  const cover = posted[winner] + behind[winner];
  const mainPot = sum(staked.map((chips) => Math.min(chips, cover)));
  const stacks = staked.map((chips, player) => posted[player] + behind[player] - chips);
  stacks[winner] += mainPot + deadChips;
  staked.forEach((chips, player) => (stacks[loser ?? player] += Math.max(0, chips - cover)));
  return payouts === undefined ? stacks : icmEquities(stacks, payouts);
}
