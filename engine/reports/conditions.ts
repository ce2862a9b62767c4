import { type Game, opponentsIn, type Sweep } from '../config/experiment.ts';
import { formatCount } from './numbers.ts';

/** `Gen 3, 2 × Gen 1` */
export function describeOpponents(names: readonly string[]): string {
  const groups = [...new Set(names)].map((name) => {
    const seats = names.filter((other) => other === name).length;
    return seats === 1 ? name : `${seats} × ${name}`;
  });
  return groups.join(', ') || 'itself';
}

/** `6 seats, 100 big blinds deep, 5% rake` */
export function describeSeating({ stacks, bigBlind, rakePercent, tournament }: Game): string {
  const [least, most] = [Math.min(...stacks), Math.max(...stacks)].map((stack) =>
    formatCount(Math.round(stack / bigBlind)),
  );
  const depth = `${least === most ? least : `${least} to ${most}`} big blinds deep`;
  return [
    stacks.length === 2 ? 'heads-up' : `${stacks.length} seats`,
    tournament ? `tournaments that start ${depth}` : depth,
    ...(rakePercent > 0 ? [`${rakePercent}% rake`] : []),
  ].join(', ');
}

/** Of a verdict that was reached at one table. */
export function conditionsAt(game: Game, opponents: string): string {
  return `Measured against ${opponents}: ${describeSeating(game)}. Other tables may differ.`;
}

export const describeLineup = (lineup: Sweep['lineup']): string =>
  describeOpponents(opponentsIn(lineup).map(({ name }) => name));
