import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundledRegistry } from '../../src/host/bundled-registry.ts';
import { loadBot } from '../../src/host/load-config.ts';
import { SIX_MAX } from '../../test-support/tournaments.ts';
import { replayPhh } from '../formats/phh/read.ts';
import { formatPhhHand } from '../formats/phh/write.ts';
import { sum } from '../math/sum.ts';
import { buildBot } from '../strategy/build-bot.ts';
import { Tournament } from '../table/tournament.ts';
import { recordOf } from './play-hand.ts';
import { playTournament, tournamentDeals } from './play-tournament.ts';

const registry = bundledRegistry();
const botOf = (name) => buildBot(loadBot(name, '.', registry), registry);
const NAMES = ['always_fold', 'always_call', 'always_raise', 'random', 'sng_gen1', 'sng_gen2'];
const BOTS = NAMES.map(botOf);
const [folder, , , , gen1] = BOTS;
const sixOf = (bot) => Array(6).fill(bot);

const level = fc
  .record({
    smallBlind: fc.integer({ min: 1, max: 60 }),
    ante: fc.constantFrom(0, 1, 15),
    bigBlindAnte: fc.constantFrom(0, 0, 40),
    hands: fc.integer({ min: 1, max: 6 }),
  })
  .map((stakes) => ({ ...stakes, bigBlind: 2 * stakes.smallBlind }));

const tournaments = fc.record({
  bots: fc.array(fc.nat(BOTS.length - 1), { minLength: 2, maxLength: 10 }),
  stack: fc.integer({ min: 1, max: 600 }),
  prizes: fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 10 }),
  levels: fc.array(level, { minLength: 1, maxLength: 3 }),
  seed: fc.nat(),
});

test('every tournament ends, with its chips and its prizes conserved', () => {
  fc.assert(
    fc.property(tournaments, ({ bots, stack, prizes, levels, seed }) => {
      const entrants = bots.length;
      const payouts = prizes.slice(0, entrants).sort((one, other) => other - one);
      const tournament = new Tournament({ entrants, stack, payouts, levels });
      const seated = bots.map((bot) => BOTS[bot]);
      const standings = playTournament(tournament, seated, tournamentDeals(seed, 0), {
        onHand: ({ choices }, { index, setup }) => {
          expect(sum(setup.stacks)).toBe(entrants * stack);
          expect(index).toBeLessThan(1000);
          const figures = choices.flatMap((choice) => Object.values(choice.figures ?? {}));
          expect(figures).not.toContain(NaN);
        },
      });
      expect(sum(standings.prizes)).toBeCloseTo(sum(payouts), 9);
      expect(tournament.stacks[standings.places.indexOf(1)]).toBe(entrants * stack);
      for (const place of standings.places) {
        expect(standings.places.filter((other) => other < place)).toHaveLength(place - 1);
      }
    }),
    { numRuns: 150 },
  );
}, 60_000);

test('even players who never put in a chip finish', () => {
  const { places } = playTournament(new Tournament(SIX_MAX), sixOf(folder), tournamentDeals(1, 0));
  expect(places).toContain(1);
});

test('the keys alone decide a tournament, and a clone carries on as the original does', () => {
  const play = (seed, index, watchers) =>
    playTournament(new Tournament(SIX_MAX), sixOf(gen1), tournamentDeals(seed, index), watchers);
  const original = new Tournament(SIX_MAX);
  const clones = [];
  const standings = playTournament(original, sixOf(gen1), tournamentDeals(1, 0), {
    onHand: () => clones.push(original.clone()),
  });
  expect(play(1, 0)).toEqual(standings);
  expect(play(1, 1)).not.toEqual(standings);
  expect(play(2, 0)).not.toEqual(standings);
  for (const clone of [clones[0], clones[25], clones.at(-1)]) {
    expect(playTournament(clone, sixOf(gen1), tournamentDeals(1, 0))).toEqual(standings);
  }
});

test('a deal is made once, and a position keeps its cards at a smaller table', () => {
  const deals = tournamentDeals(1, 7);
  expect(deals(3, 6)).toBe(deals(3, 6));
  expect(deals(3, 4).holes).toEqual(deals(3, 6).holes.slice(0, 4));
  expect(deals(4, 6).holes).not.toEqual(deals(3, 6).holes);
});

test('watchers see every decision, and every hand survives a trip through PHH', () => {
  let unseen = 0;
  playTournament(new Tournament(SIX_MAX), sixOf(gen1), tournamentDeals(1, 0), {
    watch: () => () => unseen--,
    onHand: (played, { setup, seats }) => {
      unseen += played.choices.length;
      const [{ status, record }] = replayPhh(
        formatPhhHand(recordOf(played, seats.map(String))),
        'a.phh',
      );
      expect(status).toBe('settled');
      expect(record.setup).toEqual(setup);
    },
  });
  expect(unseen).toBe(0);
});
