import { expect, test } from 'vitest';
import { comboIn, gridOf, seatBot } from '../../test-support/grids.ts';
import { playLine } from '../../test-support/spots.ts';
import { formatCards, parseCards } from '../cards/card.ts';
import { dealCards } from '../play/deal.ts';
import { playHand } from '../play/play-hand.ts';
import { sum } from '../math/sum.ts';
import { buildBot } from '../strategy/build-bot.ts';
import { aggressionOf } from '../table/action.ts';
import { actionOf } from '../table/hand-record.ts';

const BOARD = parseCards('Qh8d5h3cTs');
const DEALS = 12_000;

/** Simulated hands on one board, leaving out the deals whose hole cards clash with it. */
function simulate(name) {
  const { bot: spec, context } = seatBot(name);
  const bot = buildBot(spec, context.registry);
  const { setup } = playLine('', { seats: 2 });
  return Array.from({ length: DEALS }, (_, index) => dealCards(5, index, 2))
    .filter(({ holes }) => !holes.flat().some((card) => BOARD.includes(card)))
    .map((deal) => playHand(setup, Object.assign(deal, { board: BOARD }), [bot, bot]));
}

/** Each decision that was reached, by its line, with every holding and action seen there. */
function decisionsOf(hands) {
  const decisions = new Map();
  for (const { table, deal } of hands) {
    const line = [];
    table.actions.forEach((played, index) => {
      if (index > 0 && played.street !== table.actions[index - 1].street) {
        const cards = { flop: [0, 3], turn: [3, 4], river: [4, 5] }[played.street];
        line.push(formatCards(BOARD.slice(...cards)));
      }
      const raw = aggressionOf(actionOf(played));
      const key = line.join(' ');
      if (!decisions.has(key)) decisions.set(key, []);
      decisions.get(key).push({ combo: formatCards(deal.holes[played.position]), raw });
      line.push(raw < 0 ? 'f' : raw === 0 ? 'c' : `r${raw}`);
    });
  }
  return [...decisions].filter(([, seen]) => seen.length >= 250);
}

test.each(['cash_gen2_v4', 'cash_gen3', 'random'])('the grid is what %s plays', (name) => {
  let mixedNodes = 0;
  const decisions = decisionsOf(simulate(name));
  for (const [line, seen] of decisions) {
    const grid = gridOf(name, line);
    const combos = seen.map(({ combo }) => comboIn(grid, combo));
    expect(combos.filter(({ reach }) => reach === 0)).toEqual([]);
    const variances = grid.actionLabels.map(({ rawAction, index }) => {
      const chances = combos.map(({ actions }) => actions[index].probability);
      const variance = sum(chances.map((chance) => chance * (1 - chance)));
      const taken = seen.filter(({ raw }) => raw === rawAction).length;
      expect(Math.abs(taken - sum(chances)), line).toBeLessThan(4 * Math.sqrt(variance) + 1e-6);
      return variance;
    });
    if (sum(variances) > 10) mixedNodes++;
  }
  expect(decisions.length).toBeGreaterThanOrEqual(5);
  expect(mixedNodes).toBeGreaterThanOrEqual(2);
});
