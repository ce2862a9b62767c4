import { claimDistinctName } from './distinct-name.ts';
import type { SWEEP_KEYS } from '../experiment-keys.ts';
import type { Player } from '../experiment.ts';
import type { Fields } from '../toml/fields.ts';
import { LIMITS } from '../limits.ts';
import { readReferencedBot } from './read-bot.ts';
import type { Reading } from './reading.ts';

/** Empty for a sweep of parameters. */
export function readChallengers(sweep: Fields<typeof SWEEP_KEYS>, reading: Reading): Player[] {
  const listed = sweep.get('challengers');
  if (listed === undefined) return [];
  sweep.forbid('parameters', 'cannot go with "challengers"; keep one of them');
  if (sweep.get('mode') === 'round_robin') {
    sweep.forbid('challengers', 'needs mode = "vs_baseline"; a simulation seats bots together');
  }
  if (listed.length === 0 || listed.length > LIMITS.challengers) {
    const message = `"challengers" must list 1 to ${LIMITS.challengers} bots, not ${listed.length}`;
    reading.findings.error(sweep.at('challengers'), message);
    return [];
  }
  const names = new Set<string>();
  return listed.flatMap((reference) => {
    const bot = readReferencedBot(reference, reading);
    return bot ? [{ name: claimDistinctName(bot.name, names), bot }] : [];
  });
}
