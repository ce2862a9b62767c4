import { describe, expect, it } from 'vitest';
import { gen3Sweep, playerOf, registry, tableOf } from '../../scripts/bundled-games.ts';
import { SIX_MAX } from '../../test-support/tournaments.ts';
import { parseCards, parseHolding } from '../cards/card.ts';
import { exploitOf } from '../kinds/exploit/experiment.ts';
import { DEFAULT_SETTINGS } from '../kinds/exploit/settings.ts';
import type { Experiment } from '../kinds/kinds.ts';
import { playCourse, playingWith } from '../kinds/play-course.ts';
import { HOLDINGS } from '../ranges/combos.ts';
import type { BotSpec } from '../strategy/bot-spec.ts';
import { buildBot } from '../strategy/build-bot.ts';
import { HoldingMemo, StrategyContext } from '../strategy/context.ts';
import { type AskServed, type Question, ServedPolicies } from '../strategy/served-policies.ts';
import { handAfter } from '../table/hand-record.ts';
import { decisionRowsOf } from './trials/decision-rows.ts';
import { Match } from './trials/match.ts';

const own = playerOf('cash_gen1').bot;
const bot = buildBot(own, registry);
const member = { id: 'copy', type: 'served', weight: 1, foldIsNotApplicable: false, params: {} };
const copy = { ...own, strategies: [{ ...member, source: { command: ['copy'] } }] };

const answer: AskServed = (_, questions) =>
  questions.map(({ line, combos }) => {
    const table = handAfter(line);
    return combos.map((combo) =>
      bot.policy(new StrategyContext(table, new HoldingMemo(HOLDINGS[combo]))),
    );
  });

function played(experiment: Experiment, ask = answer) {
  const messages: (readonly Question[])[] = [];
  const served = new ServedPolicies((spec, questions) => {
    messages.push(questions);
    return ask(spec, questions);
  });
  const results = playCourse(experiment, playingWith(registry.serving(served))).results();
  return { results, messages };
}

function tableWith(hero: BotSpec, game) {
  const table = tableOf(['cash_gen1', 'random'], game, [2, 4]);
  return { ...table, players: table.players.with(0, { ...table.players[0], bot: hero }) };
}

const TOURNAMENTS = { hands: 6, tournament: SIX_MAX, stacks: Array(6).fill(SIX_MAX.stack) };

describe('a served copy of a bot', () => {
  it.each<[string, (hero: BotSpec) => Experiment]>([
    ['a cash game', (hero) => tableWith(hero, { hands: 48 })],
    ['tournaments', (hero) => tableWith(hero, TOURNAMENTS)],
    [
      'a sweep',
      (hero) => ({
        ...gen3Sweep('postflop.call_base', [], { hands: 6 }),
        bot: playerOf('random').bot,
        parameters: [],
        challengers: [{ name: 'Hero', bot: hero }],
        lineup: ['tuned', ...Array(5).fill(playerOf('always_call'))],
      }),
    ],
  ])('has the very results of the bot in %s', (_, experimentOf) => {
    const { results, messages } = played(experimentOf(copy));
    expect(results).toEqual(played(experimentOf(own)).results);
    expect(messages).not.toEqual([]);
  });

  it('is exploited for as much, with about one message for each public node', () => {
    const exploit = (hero) => exploitOf(hero, { ...DEFAULT_SETTINGS, hands: 8 }, []);
    const { results, messages } = played(exploit(copy));
    expect(results).toEqual(played(exploit(own)).results);
    const nodes = new Set(messages.map(([{ line }]) => JSON.stringify(line)));
    expect(messages.length).toBeLessThan(1.05 * nodes.size);
  });

  it('is asked about many hands in one message', () => {
    const { messages } = played(tableWith(copy, { hands: 48 }));
    expect(messages.flat().length).toBeGreaterThan(5 * messages.length);
  });

  it('is named if it fails only on messages with several spots', () => {
    const ask: AskServed = (spec, questions) => {
      if (questions.length > 1) throw new Error('too many');
      return answer(spec, questions);
    };
    expect(() => played(tableWith(copy, { hands: 6 }), ask)).toThrow(
      'bot "cash_gen1" failed: too many',
    );
  });

  it('cannot be built unless the host provides for it', () => {
    expect(() => buildBot(copy, registry)).toThrow('asking it has not been allowed');
  });
});

it.each([{ hands: 6 }, TOURNAMENTS])(
  'exported decisions are those that were played: %#',
  (game) => {
    const match = new Match(tableWith(own, game), registry);
    const { hands } = match.play(1);
    const taken = Array.from(
      { length: hands.length },
      (_, at) => hands.at(at).played.choices,
    ).flat();
    const rows = decisionRowsOf(match, 1);
    expect(
      rows.map(({ rules, probabilities, chosen }) => [rules[chosen], probabilities[chosen]]),
    ).toEqual(taken.map(({ rule, probability }) => [rule, probability]));
    const mine = decisionRowsOf(match, 1, 'cash_gen1');
    expect(mine).toEqual(rows.filter(({ player }) => player === 'cash_gen1'));
    for (const { spot, holding, rules } of mine) {
      const table = handAfter({ ...spot, board: parseCards(spot.board) });
      const policy = bot.policy(new StrategyContext(table, new HoldingMemo(parseHolding(holding))));
      expect(rules).toEqual(policy.map(({ rule }) => rule));
    }
    expect(mine).not.toEqual([]);
  },
);
