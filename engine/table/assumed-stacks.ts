import type { PublicLine } from './hand-record.ts';

/** In big blinds. */
export const ASSUMED_DEPTH = 100;

export const hasUnknownStacks = ({ setup }: PublicLine): boolean =>
  !setup.stacks.every(Number.isFinite);

/**
 * The line with `depth` big blinds in each stack that was not recorded. A seat that put in more gets
 * a big blind more than that, since it was not all-in.
 */
export function withAssumedStacks(line: PublicLine, depth = ASSUMED_DEPTH): PublicLine {
  const { setup, board, actions } = line;
  const needed = setup.blinds.map((blind, at) => blind + setup.antes[at] + setup.bigBlind);
  for (const { position, paid } of actions) needed[position] += paid;
  const assumed = Math.round(depth * setup.bigBlind);
  const stacks = setup.stacks.map((stack, position) =>
    Number.isFinite(stack) ? stack : Math.max(assumed, needed[position]),
  );
  return { setup: { ...setup, stacks }, board, actions };
}
