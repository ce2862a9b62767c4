import type { Setting } from '../../config/settings.ts';
import { COMBO_COUNT } from '../../ranges/combos.ts';
import { parseRange } from '../../ranges/notation.ts';

const PERCENTAGE = /^\s*(\d+(?:\.\d+)?)\s*%\s*$/;

/** A search takes a range for a number: the best so many percent of hands, from the share that it has. */
export function asSearched(setting: Setting): Setting {
  const { declaration, value } = setting;
  if (declaration.kind !== 'range') return setting;
  const [, written] = PERCENTAGE.exec(String(value)) ?? [];
  const percent = Number(
    written ?? ((100 * parseRange(String(value)).total()) / COMBO_COUNT).toFixed(1),
  );
  const sweep = [Math.floor(percent / 2), Math.min(100, Math.ceil(2 * percent) + 1)] as const;
  const bounds = { min: 0, max: 100, sweep, unit: '% of hands' };
  return {
    ...setting,
    value: percent,
    declaration: { ...declaration, kind: 'number', default: percent, ...bounds },
  };
}
