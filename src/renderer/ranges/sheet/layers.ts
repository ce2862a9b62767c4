import type { Ev } from '../../../../engine/grid/evs/ev-tally.ts';
import type { ComboFigures } from '../../../../engine/grid/evs/layers.ts';

export const LAYERS = {
  strategy: 'Strategy',
  difference: 'Difference',
  ev: 'EV',
  loss: 'Loss',
  equity: 'Equity',
  strength: 'Strength',
  potential: 'Potential',
  assumed: 'Assumed',
} as const;

export type Layer = keyof typeof LAYERS;

const SOLVER_LAYERS: readonly string[] = ['strategy', 'difference', 'ev'];

/** Those on offer. A loss is the bot's against a solution, and the measures are against its reach. */
export function layersFor(isBotShown: boolean, isSolved: boolean): Readonly<Record<Layer, string>> {
  const isOffered = (id: string): boolean =>
    isBotShown ? isSolved || id !== 'loss' : SOLVER_LAYERS.includes(id);
  return Object.fromEntries(
    Object.entries(LAYERS).filter(([id]) => isOffered(id)),
  ) as typeof LAYERS;
}

/** A share that the worker measures for each combo. */
export interface Measure {
  readonly name: string;
  readonly help: string;
  readonly read: (figures: ComboFigures) => Ev | undefined;
}

const againstReach =
  (name: 'hs' | 'ppot' | 'npot' | 'rpot'): Measure['read'] =>
  ({ againstReach: found }) =>
    found && { mean: found[name], stdErr: found.stdErrs[name] };

export const MEASURES: Readonly<Partial<Record<Layer, readonly Measure[]>>> = {
  equity: [
    {
      name: 'Equity',
      help: 'Share of the pot against the opponents’ reach',
      read: ({ equity }) => equity,
    },
  ],
  strength: [
    {
      name: 'Against reach',
      help: 'Chance of being ahead of the opponents’ reach now',
      read: againstReach('hs'),
    },
    {
      name: 'Against random',
      help: 'Chance of being ahead of one random hand now',
      read: ({ againstRandom: found }) => found && { mean: found.hs, stdErr: 0 },
    },
  ],
  potential: [
    { name: 'Positive', help: 'Chance of pulling ahead when behind', read: againstReach('ppot') },
    { name: 'Negative', help: 'Chance of falling behind when ahead', read: againstReach('npot') },
    {
      name: 'Nut',
      help: 'Chance of a straight or better that is nearly unbeatable',
      read: ({ againstReach: found }) => found && { mean: found.nutpot, stdErr: 0 },
    },
    {
      name: 'Reverse',
      help: 'Chance of making a straight or better, and losing',
      read: againstReach('rpot'),
    },
  ],
};
