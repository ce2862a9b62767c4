import { leagueOf, type LeagueSettings } from '../../../engine/kinds/league/league.ts';
import { loadBot, loadGauntlet } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import type { StartFlags } from '../play-flags.ts';
import { playNew } from '../venue.ts';

export interface GauntletFlags extends StartFlags {
  readonly against?: string;
  readonly panel: string;
  readonly sessionHands?: number;
}

export type LeagueFlags = StartFlags & LeagueSettings;

export async function runGauntlet(bot: string, flags: GauntletFlags): Promise<void> {
  const { registry, plugins } = await loadPlugins(flags.plugin ?? []);
  await playNew(loadGauntlet({ ...flags, bot }, registry), plugins, flags);
}

export async function runLeague(references: readonly string[], flags: LeagueFlags): Promise<void> {
  const { registry, plugins } = await loadPlugins(flags.plugin ?? []);
  const bots = references.map((reference) => loadBot(reference, '.', registry));
  await playNew(leagueOf(bots, flags, registry.describe()), plugins, flags);
}
