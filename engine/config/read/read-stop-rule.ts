import { GAME_KEYS, STOP_KEYS } from '../experiment-keys.ts';
import type { StopRule } from '../experiment.ts';
import { Fields } from '../toml/fields.ts';
import type { Findings } from '../toml/findings.ts';
import type { TomlTable } from '../toml/toml-tree.ts';

const SECTION = { keys: STOP_KEYS, title: '[stop]', neighbours: { 'under [game]': GAME_KEYS } };

/** Undefined when the run is to play all its hands. */
export function readStopRule(
  table: TomlTable | undefined,
  findings: Findings,
): StopRule | undefined {
  if (table === undefined) return undefined;
  const fields = new Fields(table, SECTION, findings);
  const rule = {
    precision: fields.get('precision') ?? STOP_KEYS.precision.default,
    sequential: fields.get('sequential') === true,
    minHands: fields.get('min_hands') ?? STOP_KEYS.min_hands.default,
  };
  return rule.precision > 0 || rule.sequential ? rule : undefined;
}
