import type { Game } from './experiment.ts';

/** `6 seats, 100 big blinds deep, 5% rake` */
export function describeSeating({ stacks, bigBlind, rakePercent, tournament }: Game): string {
  const [least, most] = [Math.min(...stacks), Math.max(...stacks)].map((stack) =>
    Math.round(stack / bigBlind),
  );
  const depth = `${least === most ? least : `${least} to ${most}`} big blinds deep`;
  return [
    stacks.length === 2 ? 'heads-up' : `${stacks.length} seats`,
    tournament ? `tournaments that start ${depth}` : depth,
    ...(rakePercent > 0 ? [`${rakePercent}% rake`] : []),
  ].join(', ');
}
