import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Match } from '../../../engine/experiments/trials/match.ts';
import { explainHand } from '../../../engine/experiments/trials/explain-hand.ts';
import { NO_FILTER } from '../../../engine/listing/hand-filter.ts';
import { scratchFolder } from '../../../test-support/cli.ts';
import { simulationOf } from '../../../test-support/experiments.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { loadBot } from '../load-config.ts';
import { HandList } from './hand-list.ts';
import { handsFrom } from './hand-origins.ts';
import { LIST_TASKS } from './list-tasks.ts';

const registry = bundledRegistry();
const context = { registry, stillWorking() {} };
const bot = (name) => loadBot(name, '.', registry);
const experiment = simulationOf([bot('nit'), bot('always_call')], { hands: 40 });
const origin = { experiment, trials: 40 };
const page = { query: { filter: NO_FILTER }, from: 0, count: 100 };

const HAND = `variant = "NT"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2
starting_stacks = [200, 200]\nactions = ["d dh p1 AsKs", "d dh p2 7h2c", "p2 f"]`;

it('lists a run’s hands as the replayer shows them', () => {
  const match = new Match(experiment, registry);
  for (const number of [1, 40]) {
    const { record } = LIST_TASKS.listedHand({ key: 'run', origin, length: 0, number }, context);
    expect(record).toEqual(explainHand(match, { hand: number }).record);
  }
  expect(() =>
    LIST_TASKS.listedHand({ key: 'run', origin, length: 0, number: 41 }, context),
  ).toThrow('there is no hand 41: the last is 40');
});

it('catches up with a comparison that another worker began', () => {
  const job = { bot: bot('always_raise'), player: 'call', depth: 100 };
  const among = { job, row: { split: 'street', name: 'preflop' }, done: 40 };
  const list = { key: 'compared', origin, length: 40 };
  const { rows } = LIST_TASKS.listPage({ ...list, ...page, among }, context);
  const acted = { filter: { ...NO_FILTER, player: 'call' } };
  const all = LIST_TASKS.listPage({ ...list, ...page, query: acted }, context).rows;
  // It never raises, and the bot always would, so every hand in which it acted differs.
  expect(rows.map(({ id }) => id)).toEqual(all.filter(({ seat }) => seat.line).map(({ id }) => id));
  expect(rows.length).toBeGreaterThanOrEqual(20);
  expect(LIST_TASKS.compareList({ ...list, job }, context)).toMatchObject({
    isDone: true,
    players: 1,
  });
});

it.each([
  [undefined, 1],
  ['Ann', 0],
])('with the hero %s, a showdown alone has %i biased decisions', (hero, biasedDecisions) => {
  const path = scratchFolder({
    'a.phh': `${HAND.replace('7h2c", "p2 f"', '????", "p2 cbr 6", "p1 cc"')}
players = ["Ann", "Bo"]\n${hero ? `_hero = "${hero}"` : ''}`,
  });
  const list = { key: path, origin: { path }, length: Infinity };
  LIST_TASKS.readList(list, context);
  const job = { bot: bot('nit'), player: 'Ann', depth: 100 };
  expect(LIST_TASKS.compareList({ ...list, job }, context)).toMatchObject({ biasedDecisions });
});

it.each([
  [39, true],
  [40, false],
])('says whether a limit of %i cuts the list', (most, isCut) => {
  const list = new HandList(handsFrom(origin, context), most);
  list.readWhile(() => true);
  expect(list.progress).toMatchObject({ hands: most, isDone: true, isCut });
});

it('reads a folder past a foreign file, and not through a link that leads out of it', () => {
  const outside = scratchFolder({ 'other.phh': HAND.replace('AsKs', 'AdKd') });
  const path = scratchFolder({ 'a.txt': 'Dear diary,\n', 'b.phh': HAND });
  symlinkSync(join(outside, 'other.phh'), join(path, 'c.phh'));
  const list = { key: path, origin: { path }, length: Infinity };
  expect(LIST_TASKS.readList(list, context)).toMatchObject({ hands: 1, refused: 2 });
  expect(LIST_TASKS.listRefusals(list, context).map(({ error }) => error)).toMatchObject([
    { file: expect.stringMatching(/c\.phh$/), message: expect.stringContaining('leads out') },
    { file: expect.stringMatching(/a\.txt$/), message: expect.stringContaining('PokerStars') },
  ]);
});
