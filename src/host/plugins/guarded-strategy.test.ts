import { describe, expect, it } from 'vitest';
import { dealCards } from '../../../engine/play/deal.ts';
import { playHand, recordOf } from '../../../engine/play/play-hand.ts';
import { TableMemory } from '../../../engine/play/table-memory.ts';
import { StrategyBot } from '../../../engine/strategy/strategy-bot.ts';
import { ModularStrategy } from '../../../engine/strategy/modular-strategy.ts';
import { setUpHand } from '../../../engine/table/hand-setup.ts';
import { guardedStrategy } from './guarded-strategy.ts';
import { PLUGIN_TOOLS } from './plugin-api.ts';
import { takeUnsteadyTypes } from './steadiness.ts';

const { always, CALL, FOLD } = PLUGIN_TOOLS;

function handOf(policy, isApplicable = () => true) {
  const strategy = guardedStrategy({ isApplicable, policy }, 'mine');
  const members = [{ strategy, weight: 1, foldIsNotApplicable: false }];
  const bot = new StrategyBot('Mine', new ModularStrategy('first_applicable', members));
  const stakes = { smallBlind: 1, bigBlind: 2, rake: { percent: 25, cap: 0 } };
  const played = playHand(setUpHand([300, 100, 200], stakes), dealCards(1, 0, 3), [bot, bot, bot]);
  return { ...recordOf(played, []), rules: played.choices.map(({ rule }) => rule) };
}

const calling = () => always(CALL, 'call');

/** Overwrites every value that can be reached. */
function wreck(target) {
  for (const [key, value] of Object.entries(target)) {
    if (value instanceof Object) wreck(value);
    else target[key] = typeof value === 'boolean' ? !value : 51;
  }
  if (Array.isArray(target)) target.push(7);
}

describe("a plug-in's strategy", () => {
  it.each([
    ['sorts the stacks', ({ table }) => table.stacks.sort((a, b) => a - b)],
    ['gives itself chips', ({ table, position }) => (table.stacks[position] += 1000)],
    ['overwrites all that it sees', wreck],
    ['overwrites the cards in a query', (context) => context.ask((...cards) => wreck(cards))],
  ])('that %s has no effect on the game', (_, meddle) => {
    const meddling = (answer) => (context) => (meddle(context), answer());
    const isApplicable = meddling(() => true);
    expect(handOf(meddling(calling), isApplicable)).toEqual(handOf(calling));
  });

  it('cannot act for the table, or change an action for everyone', () => {
    expect(() => handOf(({ table }) => table.act(CALL))).toThrow('bot "Mine" failed');
    expect(() => handOf(() => (CALL.kind = 'fold'))).toThrow('bot "Mine" failed');
  });

  it('may use one answer object again and again', () => {
    const answer = always(CALL, '');
    const { rules } = handOf(({ table }) => ((answer[0].rule = table.street), answer));
    expect([...new Set(rules)]).toEqual(['preflop', 'flop', 'turn', 'river']);
  });

  it('has a query computed once for each seat and board', () => {
    let computed = 0;
    const query = () => computed++;
    handOf((context) => (context.ask(query), context.ask(query), calling()));
    // The first decisions are also put to the test of steadiness, on a memo of their own.
    expect(computed).toBe(2 * 3 * 4);
  });

  it("has the control characters in its rules' names spelled out", () => {
    expect(handOf(() => always(CALL, 'a\u001b\nb')).rules[0]).toBe('a\\u001b\\u000ab');
  });
});

describe('a plug-in that learns', () => {
  function session(learning, policy = calling, learns = true) {
    const strategy = guardedStrategy(
      { learning, isApplicable: () => true, policy },
      'mine',
      learns,
    );
    const setup = setUpHand([300, 100], { smallBlind: 1, bigBlind: 2 });
    const members = [{ strategy, weight: 1, foldIsNotApplicable: false }];
    const voting = new ModularStrategy('first_applicable', members);
    const bot = new StrategyBot('Mine', voting, undefined, learns ? [strategy.learning] : []);
    let memory = TableMemory.empty([bot, bot]);
    return [0, 1, 2].map((index) => {
      const players = [index % 2, 1 - (index % 2)];
      const played = playHand(setup, dealCards(1, index, 2), memory.botsAt(players));
      memory = memory.after(played, players);
      return { ...recordOf(played, []), rule: played.choices[0].rule };
    });
  }

  it("recalls its own memory and the engine's statistics, and counts as steady", () => {
    takeUnsteadyTypes();
    const hands = session({ empty: 0, observe: (own) => own + 10 }, (context) => {
      const { own, statsAt } = context.recall();
      return always(own > 10 ? FOLD : CALL, `${own} ${statsAt(0).showings.length}`);
    });
    expect(hands.map(({ rule }) => rule)).toEqual(['0 0', '10 1', '20 2']);
    expect(takeUnsteadyTypes()).toEqual([]);
  });

  it('is caught if it keeps what it observes anywhere else', () => {
    let seen = 0;
    session({ observe: () => void seen++ }, () => always(seen > 2 ? FOLD : CALL, 'rule'));
    expect(takeUnsteadyTypes()).toEqual(['mine']);
  });

  it('has no effect on the game by overwriting the hand that it observes', () => {
    expect(session({ observe: (_, hand) => void wreck(hand) })).toEqual(session({}));
  });

  it.each([
    [{ empty: { seen: [] }, observe: (own) => own.seen.push(1) }, 'return a changed copy'],
    [{ empty: { seen: new Map() } }, 'only plain objects, arrays and simple values, not a Map'],
    [{ empty: 0, observe: () => undefined }, 'observe of "mine" must return its memory'],
    [{ halfLife: 0 }, 'learning of "mine": halfLife'],
  ])('is told what is wrong with %j', (learning, message) => {
    expect(() => session(learning)).toThrow(message);
  });

  it('cannot change the statistics, which every bot shares', () => {
    const meddling = (context) => (context.recall().statsAt(0).showings.forEach(wreck), calling());
    expect(() => session({}, meddling)).toThrow('read only');
  });

  it('must say so, and otherwise may have data of its own called learning', () => {
    expect(session('slow', calling, false)).toHaveLength(3);
    expect(() => session({}, (context) => context.recall(), false)).toThrow('learns: true');
  });
});
