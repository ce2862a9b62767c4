import { describe, expect, test } from 'vitest';
import { bundledRegistry } from '../../../src/host/bundled-registry.ts';
import { loadBot } from '../../../src/host/load-config.ts';
import { courseOf, simulationOf } from '../../../test-support/experiments.ts';
import { sampledSpots } from '../../../test-support/sampled-spots.ts';
import { playLine, spot } from '../../../test-support/spots.ts';
import { policiesBothWays } from '../../../test-support/strategy-checks.ts';
import { pastAmong, seatedIn } from '../../grid/past.ts';
import { TableMemory } from '../../play/table-memory.ts';
import { withSetting } from '../../strategy/bot-spec.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import { type Policy, sameDistribution, totalProbability } from '../../strategy/policy.ts';
import { STREETS } from '../../table/action.ts';
import { whyIllegal } from '../../table/legality.ts';
import { CHART_PARAMETERS } from '../gen1/chart-parameters.ts';
import { PARAMETERS as GEN3_PARAMETERS } from '../gen3/parameters.ts';
import { POSTFLOP_PARAMETERS } from './parameters.ts';
import { PREFLOP_PARAMETERS } from './preflop-parameters.ts';

const registry = bundledRegistry();
const specOf = (name: string, settings = {}) =>
  Object.entries(settings).reduce(
    (bot, [path, value]) => withSetting(bot, path, value),
    loadBot(name, '.', registry),
  );
const FEW_SAMPLES = { 'postflop.mc_samples': 100 };
const gen4 = (settings = {}) =>
  buildBot(specOf('cash_gen4', { ...FEW_SAMPLES, ...settings }), registry);

const pasts = new Map();
function pastOf(opponent: string, seats: number, hands = 400) {
  const key = `${opponent} ${seats}`;
  if (!pasts.has(key)) {
    pasts.set(key, pastAmong(buildBot(specOf(opponent), registry), playLine('', { seats }).setup));
  }
  return { ...pasts.get(key), hands: pasts.get(key).hands.slice(0, hands) };
}

/** By position, the bot once it has watched a table of the opponent. */
function knowing(opponent: string, seats: number, bot = gen4(), length?: number) {
  const { bots, hands, players } = pastOf(opponent, seats, length);
  const memory = hands.reduce(
    (before, hand) => before.after(hand.played, hand.players),
    TableMemory.empty(bots.with(0, bot)),
  );
  return players.map(
    (position) => memory.botsAt(players.map((at) => (at + seats - position) % seats))[position],
  );
}

test.each([2, 6])(
  'with learning off it plays sessions of %i seats as Gen 3 does, to the bit',
  (seats) => {
    const outcomeOf = (name: string, settings = {}) => {
      const bot = { ...specOf(name, { ...FEW_SAMPLES, ...settings }), name: 'Bot' };
      const others = ['maniac', 'station', 'nit', 'sticky_regular', 'cash_gen1'].slice(
        0,
        seats - 1,
      );
      const game = { hands: 160, sessionHands: 80, duplicate: false, luckCorrection: false };
      const simulation = simulationOf([bot, ...others.map((one) => specOf(one))], game);
      const { signature, players } = courseOf(simulation, registry).results();
      return [signature, players[0].bbPer100];
    };
    const ofGen3 = outcomeOf('cash_gen3');
    expect(outcomeOf('cash_gen4', { 'preflop.learn': false, 'postflop.learn': false })).toEqual(
      ofGen3,
    );
    expect(outcomeOf('cash_gen4')).not.toEqual(ofGen3);
  },
);

test('before it has seen a hand, it decides as Gen 3 does and for the same reasons', () => {
  const [learner, gen3] = [gen4(), buildBot(specOf('cash_gen3', FEW_SAMPLES), registry)];
  for (const context of sampledSpots(200, STREETS)) {
    expect(learner.policy(context)).toEqual(gen3.policy(context));
  }
});

const chanceTo = (kind: string, policy: Policy) =>
  totalProbability(policy.filter(({ action }) => action.kind === kind));

test.each([
  ['steals from nits', 'nit', 6, '8d3c', 'f f f', 'raise', 1],
  ['defends against maniacs', 'maniac', 6, 'AdQc', 'r300 r1000', 'fold', -1],
  ['stops bluffing a station', 'station', 2, '5d4c', 'r250 c KhQd9c c', 'raise', -1],
  ['believes a station that bets', 'station', 2, 'Ac7c', 'r250 c Kh7d2c c c 9s r400', 'fold', 1],
  ['lets a maniac go on betting', 'maniac', 2, 'Ks9c', 'r250 c Kh7d2c r375', 'raise', -1],
])('it %s', (_, opponent, seats, hole, line, kind, direction) => {
  const context = spot(hole, line, { seats });
  const before = chanceTo(kind, gen4().policy(context));
  const after = chanceTo(kind, knowing(opponent, seats)[context.position].policy(context));
  expect((after - before) * direction).toBeGreaterThan(0.5);
});

test('it keeps the opponents apart', () => {
  const bots = [gen4(), ...['nit', 'maniac'].map((name) => buildBot(specOf(name), registry))];
  const [learner] = bots;
  // Each opponent's hands are those of a table of its like, in which it had chair 1.
  let memory = TableMemory.empty([...bots, bots[1]]);
  for (const [name, chairs] of [
    ['nit', [0, 1, 3]],
    ['maniac', [0, 2, 3]],
  ] as const) {
    for (const { played, players } of pastOf(name, 3, 200).hands) {
      memory = memory.after(
        played,
        players.map((chair) => chairs[chair]),
      );
    }
  }
  const rangeOf = (raiser: number, folder: number) => {
    const context = spot('AhKd', 'r300 f c Kh7d2c', { seats: 3 });
    return memory.botsAt([folder, 0, raiser])[1].assumedRange(context).total();
  };
  expect(learner.learnings).toHaveLength(2);
  expect(rangeOf(2, 1)).toBeGreaterThan(2 * rangeOf(1, 2));
});

test.each(['', 'r300', 'r250 c Kh7d2c r300'])(
  'it answers for a range as for each holding at "%s"',
  (line) => {
    const table = playLine(line, { seats: 2 });
    const bot = seatedIn(pastOf('maniac', 2), gen4(), table.actor, 2);
    const { together, apart } = policiesBothWays(bot, table);
    expect(together).toEqual(apart);
  },
);

describe('its own parameters', () => {
  const postflop = Object.entries(POSTFLOP_PARAMETERS).filter(
    ([name]) => !(name in GEN3_PARAMETERS),
  );
  const all = [
    ...Object.entries(PREFLOP_PARAMETERS)
      .filter(([name]) => !(name in CHART_PARAMETERS))
      .map(([name, one]) => [`preflop.${name}`, one] as const),
    ...postflop.map(([name, one]) => [`postflop.${name}`, one] as const),
  ];
  const spots = [...sampledSpots(600, STREETS.slice(1)), ...sampledSpots(1_500, ['preflop'])];
  const tables = [
    ['maniac', 2],
    ['station', 2],
    ['nit', 6],
    ['station', 6],
  ] as const;
  const spotsAt = (seats: number, path: string) =>
    spots.filter(
      ({ table }) =>
        table.seats === seats && (table.street === 'preflop') === path.startsWith('preflop'),
    );
  const unchanged = tables.map(([opponent, seats]) => knowing(opponent, seats, gen4(), 150));

  test('each changes some decision within the range suggested for sweeps', () => {
    const changesPlay = (path: string, value: unknown) =>
      tables.some(([opponent, seats], at) => {
        const changed = knowing(opponent, seats, gen4({ [path]: value }), 150);
        return spotsAt(seats, path).some((one) => {
          const [before, after] = [unchanged[at], changed].map((bots) =>
            bots[one.position].policy(one),
          );
          return !sameDistribution(before, after);
        });
      });
    const idle = all.filter(([path, one]) =>
      ('sweep' in one ? one.sweep : [!one.default]).every((value) => !changesPlay(path, value)),
    );
    expect(idle.map(([path]) => path)).toEqual([]);
  }, 60_000);

  test.each(['min', 'max'])('all at their %s give legal actions with finite reasons', (end) => {
    const settings = Object.fromEntries(
      all.flatMap(([path, one]) => (end in one ? [[path, one[end]]] : [])),
    );
    for (const opponent of ['always_raise', 'always_call']) {
      const bots = knowing(opponent, 2, gen4(settings));
      for (const context of spots
        .filter(({ table }) => table.seats === 2)
        .filter((_, at) => at % 4 === 0)) {
        for (const { action, compared = [], figures = {}, clamped } of bots[
          context.position
        ].policy(context)) {
          expect(whyIllegal(context.table, action) ?? clamped).toBeFalsy();
          const reasons = [
            ...compared.flatMap((one) => [one.value, one.threshold]),
            ...Object.values(figures),
          ];
          expect(reasons.every(Number.isFinite)).toBe(true);
        }
      }
    }
  });
});
