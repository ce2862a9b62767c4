import type { Game } from './experiment.ts';

/** `6 seats, 100 big blinds deep, 5% rake` */
export function describeSeating(game: Game): string {
  const { stacks, bigBlind, rakePercent, tournament } = game;
  const [least, most] = [Math.min(...stacks), Math.max(...stacks)].map((stack) =>
    Math.round(stack / bigBlind),
  );
  const depth = `${least === most ? least : `${least} to ${most}`} big blinds deep`;
  return [
    stacks.length === 2 ? 'heads-up' : `${stacks.length} seats`,
    tournament ? `tournaments that start ${depth}` : depth,
    ...(rakePercent > 0 ? [`${rakePercent}% rake`] : []),
    ...(game.sessionHands ? [describeSessions(game)] : []),
  ].join(', ');
}

/** `sessions of 1,000 hands` */
export function describeSessions({ sessionHands = 0, tournament }: Game): string {
  const hands = `${sessionHands.toLocaleString('en-US')} ${sessionHands === 1 ? 'hand' : 'hands'}`;
  return tournament ? `memory for up to ${hands} of each` : `sessions of ${hands}`;
}
