import { sum } from '../math/sum.ts';

/** The work doubles with each player, and takes under a second with this many. */
export const MAX_ICM_PLAYERS = 20;

/**
 * Each player's expected prize by the Malmuth-Harville model: the best place left goes to each of
 * the players left in proportion to their chips. Players without chips share the last places.
 *
 * Who takes the next place depends on which players finished above it but not on their order, so
 * this keeps one chance for each set of players, not one for each finishing order.
 */
export function icmEquities(stacks: readonly number[], payouts: readonly number[]): number[] {
  const live = stacks.map((_, player) => player).filter((player) => stacks[player] > 0);
  const busted = stacks.length - live.length;
  const consolation = busted === 0 ? 0 : sum(payouts.slice(live.length, stacks.length)) / busted;
  const equities = stacks.map((stack) => (stack > 0 ? 0 : consolation));
  const paidPlaces = Math.min(payouts.length, live.length);

  // By set of live players, one bit each: the chance that just these fill the top places.
  const chances = new Array<number>(1 << live.length).fill(0);
  chances[0] = 1;
  for (let placed = 0; placed < chances.length; placed++) {
    if (chances[placed] === 0) continue;
    let place = 0;
    let chipsLeft = 0;
    for (let bit = 0; bit < live.length; bit++) {
      if (placed & (1 << bit)) place++;
      else chipsLeft += stacks[live[bit]];
    }
    if (place >= paidPlaces) continue;
    for (let bit = 0; bit < live.length; bit++) {
      if (placed & (1 << bit)) continue;
      const chance = chances[placed] * (stacks[live[bit]] / chipsLeft);
      equities[live[bit]] += chance * payouts[place];
      if (place + 1 < paidPlaces) chances[placed | (1 << bit)] += chance;
    }
  }
  return equities;
}

/**
 * What `player` stands to lose in an all-in against `opponent`, over what it stands to win. It is 1
 * where chips are worth their face value, and `Infinity` where there is nothing to win.
 */
export function bubbleFactor(
  stacks: readonly number[],
  payouts: readonly number[],
  player: number,
  opponent: number,
): number {
  const equityAfter = (won: number): number => {
    const after = stacks.with(player, stacks[player] + won).with(opponent, stacks[opponent] - won);
    return icmEquities(after, payouts)[player];
  };
  const stake = Math.min(stacks[player], stacks[opponent]);
  const now = equityAfter(0);
  const gain = equityAfter(stake) - now;
  return gain > 0 ? (now - equityAfter(-stake)) / gain : Infinity;
}
