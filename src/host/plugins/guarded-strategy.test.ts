import { describe, expect, it } from 'vitest';
import { dealCards } from '../../../engine/play/deal.ts';
import { playHand, recordOf } from '../../../engine/play/play-hand.ts';
import { StrategyBot } from '../../../engine/strategy/strategy-bot.ts';
import { ModularStrategy } from '../../../engine/strategy/modular-strategy.ts';
import { setUpHand } from '../../../engine/table/hand-setup.ts';
import { guardedStrategy } from './guarded-strategy.ts';
import { PLUGIN_TOOLS } from './plugin-api.ts';

const { always, CALL } = PLUGIN_TOOLS;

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
