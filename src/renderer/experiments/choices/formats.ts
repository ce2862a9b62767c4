import type { Written } from '../../../../engine/config/edit/written.ts';
import { CASH_ONLY_KEYS } from '../../../../engine/config/experiment-keys.ts';
import type { Changeover } from './changeover.ts';

export const FORMATS = { cash: 'Cash', tournament: 'Tournaments' };

export type Format = keyof typeof FORMATS;

export const CASH_ONLY = Object.keys(CASH_ONLY_KEYS);

const TOURNAMENT = ['tournament'];
const GAUNTLET = ['sweep', 'gauntlet'];

export function formatOf(written: Written): Format {
  return written.has(TOURNAMENT) ? 'tournament' : 'cash';
}

export function changeFormat(file: Changeover, format: Format): void {
  if (format === formatOf(file.written)) return;
  const [usual, wanted] =
    format === 'cash' ? ['tournament', 'standard'] : ['standard', 'tournament'];
  if (file.written.text(GAUNTLET) === usual) file.edit([[GAUNTLET, wanted]]);
  if (format === 'cash') {
    file.setAside(TOURNAMENT);
    for (const key of CASH_ONLY) file.bringBack(['game', key]);
  } else {
    for (const key of CASH_ONLY) file.setAside(['game', key]);
    if (!file.bringBack(TOURNAMENT)) file.edit([[TOURNAMENT, {}]]);
  }
}
