import { opponentsIn, type Game, type Sweep } from '../config/experiment.ts';
import { describeSeating } from '../config/seating-words.ts';

/** `Gen 3, 2 × Gen 1` */
export function describeOpponents(names: readonly string[]): string {
  const groups = [...new Set(names)].map((name) => {
    const seats = names.filter((other) => other === name).length;
    return seats === 1 ? name : `${seats} × ${name}`;
  });
  return groups.join(', ') || 'itself';
}

/** Of a verdict that was reached at one table, and perhaps checked over a panel. */
export function conditionsAt(game: Game, opponents: string, panel?: string): string {
  return `Measured against ${opponents}: ${describeSeating(game)}. ${elsewhereNote(panel)}`;
}

export const describeLineup = (lineup: Sweep['lineup']): string =>
  describeOpponents(opponentsIn(lineup).map(({ name }) => name));

export const elsewhereNote = (panel: string | undefined): string =>
  panel ? `A change that leads then plays ${panel}.` : 'Other tables may differ.';
