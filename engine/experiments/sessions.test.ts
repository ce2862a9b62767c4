import { describe, expect, it } from 'vitest';
import {
  courseOf,
  gameOf,
  resultsOf,
  simulationOf,
  toyPanel,
  toySearch,
  toySweep,
} from '../../test-support/experiments.ts';
import {
  DIARY,
  learnerBot,
  testimonyAfter,
  withLearners,
  withUnseenChanged,
  witnessOf,
} from '../../test-support/learners.ts';
import { toyBot } from '../../test-support/strategies.ts';
import { asPlayer } from '../config/experiment.ts';
import { gauntletOf } from '../kinds/gauntlet/gauntlet.ts';
import { playthroughOf } from '../kinds/kinds.ts';
import { estimateMean, intervalOf } from '../math/estimate.ts';
import { noMoments, observe } from '../math/moments.ts';
import { sum } from '../math/sum.ts';
import { playHand } from '../play/play-hand.ts';
import { TableMemory } from '../play/table-memory.ts';
import { buildBot } from '../strategy/build-bot.ts';
import { planOf } from './plan/plan.ts';
import { detailsOf } from './results/details.ts';
import { playBatch } from './tally/play-batch.ts';
import { explainHand } from './trials/explain-hand.ts';
import { Match } from './trials/match.ts';
import { Roster } from './trials/roster.ts';
import { TournamentPlayer } from './trials/tournament-player.ts';

const registry = withLearners();
const moody = learnerBot('moody', { bluff: 0.3 });
const rival = asPlayer(learnerBot('moody', { bluff: 0.2, call_above: 0.5 }, 'Rival'));
const tournament = { payouts: [100], levels: [{ smallBlind: 5, bigBlind: 10, hands: 10 }] };
const SIT_AND_GO = { tournament, stacks: [400, 400, 400], hands: 12, sessionHands: 15 };

const sweepOf = (game, changes = {}) =>
  toySweep('bluff', [0.3, 0.6, 0.9], {
    bot: moody,
    lineup: ['tuned', rival, rival],
    game: gameOf(3, game),
    ...changes,
  });

/** What a bot that keeps everything knows at each trial's first decision in each position. */
function diariesOf(game) {
  const types = withLearners();
  const [toy, known] = [types.get('toy'), new Map()];
  let trial;
  types.register({
    ...toy,
    type: 'diarist',
    create(values) {
      const strategy = toy.create(values);
      const policy = (context) => {
        known.set(trial, known.get(trial) ?? { ...context.recall(DIARY), at: context.position });
        return strategy.policy(context);
      };
      return { ...strategy, learning: DIARY, policy };
    },
  });
  const bots = ['A', 'B', 'C'].map((name) => learnerBot('diarist', {}, name));
  const match = new Match(simulationOf(bots, { luckCorrection: false, ...game }), types);
  const trials = Array.from({ length: match.plan.deals * match.plan.trialsPerDeal }, (_, at) =>
    match.play((trial = at)),
  );
  return { trials, known };
}

describe('memory', () => {
  it("holds just its own rotation's earlier hands, with each player under one number", () => {
    const { trials, known } = diariesOf({ hands: 42, sessionHands: 7 });
    expect(known.size).toBe(42);
    for (const [index, { hands, own, players }] of known) {
      expect(hands).toBe(Math.floor(index / 3) % 7);
      const earlier = own.map((_, at) => trials[index - 3 * (hands - at)]);
      expect(own.map(({ actions }) => actions)).toEqual(
        earlier.map((one) => one.hands[0].played.table.actions),
      );
      own.forEach((seen, at) => {
        const names = players.map(
          (player) => earlier[at].seated[seen.players.indexOf(player)].name,
        );
        expect(names).toEqual(trials[index].seated.map(({ name }) => name));
      });
      // The small blind gets the button.
      if (hands > 0) expect(players[2]).toBe(own.at(-1).players[0]);
    }
  });

  it('starts empty in each tournament', () => {
    const { known } = diariesOf(SIT_AND_GO);
    expect([...known.values()].map(({ hands }) => hands)).toEqual(Array(12).fill(0));
  });

  it('lasts no longer than its session', () => {
    const [{ played }] = new Match(simulationOf([moody, moody]), registry).play(0).hands;
    const witnesses = [witnessOf([DIARY]), witnessOf([DIARY])];
    const afterOne = TableMemory.empty(witnesses, 2).after(played, [0, 1]);
    expect(testimonyAfter(afterOne, played, [0, 1], 0)).toContain(
      '"hands":0,"players":[0,1],"own":[]',
    );
  });

  it('is the same whatever the cards were that were never shown', () => {
    const match = new Match(simulationOf([moody, moody, toyBot()]), registry);
    const memory = TableMemory.empty([0, 1, 2].map(() => witnessOf([DIARY])));
    const told = (played, position) => testimonyAfter(memory, played, [2, 0, 1], position);
    const hands = Array.from({ length: 150 }, (_, at) => match.play(at).hands[0].played);
    for (const played of hands) {
      for (const position of [0, 1, 2]) {
        expect(told(withUnseenChanged(played, position), position)).toBe(told(played, position));
      }
    }
    const shown = hands.filter(({ table }) => table.activePlayers > 1);
    expect(shown.length).toBeGreaterThan(20);
    for (const { table, deal, ...rest } of shown) {
      const hole = deal.holes[table.folded.indexOf(false)];
      expect(told({ table, deal, ...rest }, 0)).toContain(JSON.stringify(hole));
    }
  });

  it('gives nothing to a bot that looks out for a deal that it has seen', () => {
    const [cheat, caller] = [learnerBot('cheat'), toyBot({ call_above: 0, raise_above: 2 })];
    const game = gameOf(2, { hands: 200, sessionHands: 50 });
    const lineup = ['tuned', asPlayer(caller)];
    const sweep = toySweep('unused', [0.1, 0.2], { bot: cheat, lineup, game });
    const { players, points } = resultsOf(sweep, registry);
    for (const { rules, raw } of [players[0], ...points]) {
      expect([rules.map(({ rule }) => rule), raw.bbPer100]).toEqual([['call'], 0]);
    }

    // It would, if it were shown one twice.
    const [{ played }] = new Match(sweep, registry).play(0).hands;
    const memory = TableMemory.empty([cheat, caller].map((one) => buildBot(one, registry)));
    const bots = memory.after(played, [0, 1]).botsAt([1, 0]);
    const { choices } = playHand(played.table.setup, played.deal, bots);
    expect(choices.map(({ rule }) => rule)).toContain('recalled');
  });

  it('is not kept for bots that do not learn, or outside sessions', () => {
    const learns = (bot, game) =>
      new Roster(planOf(simulationOf([bot, bot], game)), registry).hasLearners;
    expect(learns(moody, { sessionHands: 9 })).toBe(true);
    expect([learns(toyBot(), { sessionHands: 9 }), learns(moody, {})]).toEqual([false, false]);
  });
});

describe.each([
  ['cash sessions', { hands: 240, sessionHands: 40 }],
  ['cash sessions without rotations', { hands: 160, sessionHands: 40, duplicate: false }],
  ['tournaments', SIT_AND_GO],
])('a sweep in %s', (_, game) => {
  const sweep = sweepOf(game);

  it('gives each point what it wins in a run of its own, where opponents learn too', () => {
    const { points } = resultsOf(sweep, registry);
    expect(points.map(({ verdict }) => verdict === 'identical')).toEqual([true, false, false]);
    for (const { values, raw, stats } of points) {
      const bot = learnerBot('moody', { bluff: values['toy.bluff'] });
      const [alone] = resultsOf(sweepOf(game, { bot }), registry).players;
      expect([raw, stats]).toEqual([alone.raw, alone.stats]);
    }
  });

  it.each(['vs_baseline', 'round_robin'])('plays any trial by itself as in order: %s', (mode) => {
    const played = mode === 'round_robin' ? { ...sweep, mode, lineup: [] } : sweep;
    const [inOrder, match] = [played, played].map((one) => new Match(one, registry));
    const trials = [];
    playBatch(inOrder, { firstDeal: 0, deals: 2 }, (trial) => trials.push(trial));
    const essenceOf = ({ credited, partings, variants }) => [
      credited,
      [...partings.values()],
      [...variants.values()].map((one) => one.credited),
    ];
    const picked = trials.filter(({ partings }) => partings.size > 0).slice(-2);
    expect(picked).toHaveLength(2);
    for (const trial of picked.reverse()) {
      expect(essenceOf(match.play(trial.index))).toEqual(essenceOf(trial));
    }
  });

  it("replays a point's hand as the point played it", () => {
    const match = new Match(sweep, registry);
    const [point, trials] = [match.plan.points[2], []];
    playBatch(match, { firstDeal: 1, deals: 1 }, (trial) => trials.push(trial));
    const { index, variants, partings } = trials.findLast((one) => one.partings.has(point));
    const at = partings.get(point).handIndex ?? 0;
    const address = game.tournament ? { tournament: index + 1, hand: at + 1 } : { hand: index + 1 };
    const { record, parting } = explainHand(new Match(sweep, registry), address, point.key);
    expect(record.actions).toEqual(variants.get(point).hands.at(at).played.table.actions);
    expect(parting).toEqual(partings.get(point));
  });
});

it('plays again, with its memory, the hands of a tournament that it had no room to keep', () => {
  const plan = planOf(sweepOf(SIT_AND_GO));
  const actionsKeeping = (most) => {
    const roster = new Roster(plan, registry);
    const player = new TournamentPlayer(plan, tournament, most, roster);
    return [0, 1, 2].flatMap((index) => {
      const { hands } = player.play(index, roster.seatedAt(index).map(roster.botOf)).outcome;
      return Array.from({ length: hands.length }, (_, at) => hands.at(at).played.table.actions);
    });
  };
  expect(actionsKeeping(2)).toEqual(actionsKeeping(Infinity));
});

describe('results', () => {
  const sweep = sweepOf({ hands: 750, sessionHands: 25 });
  const course = courseOf(sweep, registry);
  const results = course.results();

  it('take a session with its rotations as the observation', () => {
    const [match, sessions] = [new Match(sweep, registry), noMoments()];
    for (let firstDeal = 0; firstDeal < 10; firstDeal++) {
      let won = 0;
      playBatch(match, { firstDeal, deals: 1 }, ({ seated, credited }) => {
        won += credited[seated.indexOf(match.plan.reference)];
      });
      observe(sessions, won / 75);
    }
    expect(results).toMatchObject({ deals: 10, hands: 750, sessionHands: 25 });
    const expected = intervalOf(estimateMean(sessions)).map((bound) => expect.closeTo(bound, 6));
    expect(results.players[0].ci95).toEqual(expected);
  });

  // Stored runs in sessions depend on who sits where, and on what each has seen.
  it('keep their bits', () =>
    expect(results.signature).toMatchInlineSnapshot(`"e6b9f025c59350f6"`));

  it('have stretches of the session that make up the whole', () => {
    const { sessionCurve, bbPer100, delta } = results.points[2];
    const meanOf = (name) =>
      sum(sessionCurve.map((one) => one[name] * (one.lastHand - one.firstHand + 1))) / 25;
    expect(sessionCurve.map(({ lastHand }) => lastHand)).toEqual([
      3, 5, 8, 10, 13, 15, 18, 20, 23, 25,
    ]);
    expect(meanOf('bbPer100')).toBeCloseTo(bbPer100, 6);
    expect(meanOf('delta')).toBeCloseTo(delta, 6);
  });

  it('put a hand down to an opponent where it is the first to play otherwise', () => {
    const [{ plan, totals }] = course.course.tables;
    const { rule } = detailsOf(plan, plan.points[2], totals).diff;
    expect(rule.map(({ cause }) => cause)).toContain('an opponent adapts');
    expect(sum(rule.map(({ delta }) => delta))).toBeCloseTo(results.points[2].delta, 6);
  });

  it('warn of too few sessions', () => {
    const { warnings } = resultsOf(sweepOf({ hands: 60, sessionHands: 10 }), registry);
    expect(warnings[0]).toContain('only 2 sessions, of 30 hands with the rotations');
    expect(results.warnings.join()).not.toContain('sessions');
  });
});

it('gives a gauntlet sessions if a bot learns, unless it is told otherwise', () => {
  const strategies = registry.describe();
  const gauntletWith = (bot, sessionHands) =>
    gauntletOf(bot, toyBot(), toyPanel(200), { sessionHands, strategies });
  const lengths = [[moody], [toyBot()], [moody, 0]].map(
    (given) => gauntletWith(...given).game.sessionHands,
  );
  expect(lengths).toEqual([1000, undefined, undefined]);
  const { deals, pooled, sessionCurve } = resultsOf(gauntletWith(moody, 20), registry);
  expect(deals).toBe(20);
  expect(playthroughOf(gauntletWith(moody, 300)).current.plannedHands).toBe(600);
  expect(sum(sessionCurve.map(({ delta }) => delta)) / 10).toBeCloseTo(pooled.delta, 6);
});

it('gives every step of a search two sessions, and says what that costs', () => {
  const search = { ...toySearch(['bluff'], { hands: 100, sessionHands: 5 }), bot: moody };
  const results = resultsOf(search, registry);
  expect(results.hands).toBe(32 * 2 * 3 * 5);
  expect(results.warnings.join()).toContain('plays 960 hands in place of 100');
  expect(results.search.parameters[0].value).not.toBe(0.1);
});
