import { icmEquities } from '../engine/table/icm.ts';
import { PushFoldEquilibrium } from '../engine/equity/push-fold/equilibrium.ts';
import { playTournament, tournamentDeals } from '../engine/play/play-tournament.ts';
import { buildBot } from '../engine/strategy/build-bot.ts';
import { Tournament } from '../engine/table/tournament.ts';
import { bundledRegistry } from '../src/host/bundled-registry.ts';
import { loadBot } from '../src/host/load-config.ts';
import { SIX_MAX } from '../test-support/tournaments.ts';
import { secondsEach, type Section } from './measure.ts';
import type { Row } from './report.ts';

const TEN = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const SIX_SHORT_STACKS = {
  posted: [0, 0, 0, 0, 0.5, 1],
  behind: [8, 12, 5, 20, 9.5, 9],
  deadChips: 0,
  payouts: SIX_MAX.payouts,
};
const TOURNAMENTS_A_CALL = 20;

export const tournamentSection: Section = {
  name: 'tournament',
  measure() {
    const registry = bundledRegistry();
    const played = (name: string): Row => {
      const bot = buildBot(loadBot(name, '.', registry), registry);
      const bots = Array.from({ length: SIX_MAX.entrants }, () => bot);
      // Always new deals, so that no solution is left over from the last call.
      let next = 0;
      const play = (): unknown =>
        playTournament(new Tournament(SIX_MAX), bots, tournamentDeals(1, next++));
      const playMany = (): unknown => Array.from({ length: TOURNAMENTS_A_CALL }, play);
      return { name: `six ${name}`, cost: secondsEach(TOURNAMENTS_A_CALL, playMany) };
    };
    return [
      { name: 'ICM, ten prizes', cost: secondsEach(1, () => icmEquities(TEN, TEN)) },
      {
        name: 'equilibrium, six players',
        cost: secondsEach(1, () => new PushFoldEquilibrium(SIX_SHORT_STACKS, 20).openingOf(0)),
      },
      ...['sng_gen1', 'sng_gen2', 'sng_gen3'].map(played),
    ];
  },
};
