import { expect, it } from 'vitest';
import { liveCombos } from '../grid/reading.ts';
import { HOLDINGS } from '../ranges/combos.ts';
import { parseCards, parseHolding } from './card.ts';
import { CATEGORY_NAMES, categoryOf } from './evaluator-classes.ts';
import { evaluate } from './evaluator.ts';
import { handLabelOf } from './hand-label.ts';

const OWN_PAIR = ['pair', 'two pair'];
const CATEGORIES = {
  full_house_or_better: ['full house', 'four of a kind', 'straight flush'],
  flush: ['flush'],
  straight: ['straight'],
  ...Object.fromEntries(
    ['set', 'trips', 'trips_on_board'].map((one) => [one, ['three of a kind']]),
  ),
  ...Object.fromEntries(
    ['overpair', 'top_pair', 'middle_pair', 'weak_pair'].map((one) => [one, OWN_PAIR]),
  ),
  two_pair: ['two pair'],
  two_pair_on_board: ['two pair'],
  pair_on_board: ['pair'],
  high_card: ['high card'],
};

it.each([
  'Kh9h4c',
  'Kh9h4h',
  '7s7d2c',
  '7s7d7c',
  '9s8d7c',
  '7s7d8c8h',
  '7s7d7c7h',
  'Kh9h4h2h',
  '9s8d7c6h',
  '7s7d7c2h2d',
  '7s7d8c8hKs',
  'Kh9h4h2hJh',
  '9s8d7c6h5d',
  '9h8h7h6h5h',
  'AsKd8c4h2d',
  '7s7d7cKh2d',
  '7s7d7c7h2d',
])('agrees with the evaluator for every holding on %s', (text) => {
  const board = parseCards(text);
  for (const hole of liveCombos(board).map((combo) => HOLDINGS[combo])) {
    const [label, value] = [handLabelOf(hole, board), evaluate([...hole, ...board])];
    expect(label === 'board_plays').toBe(board.length === 5 && value === evaluate(board));
    if (label !== 'board_plays')
      expect(CATEGORIES[label]).toContain(CATEGORY_NAMES[categoryOf(value)]);
  }
});

it.each([
  ['5s5d', '7s7d7c', 'full_house_or_better'],
  ['AsKd', '7s7d7c', 'trips_on_board'],
  ['3s3d', '7s7d8c8h', 'two_pair_on_board'],
  ['AsKd', 'Kh7s7d', 'top_pair'],
  ['TsTd', 'Kh9h4c', 'middle_pair'],
  ['9s4d', 'Kh9h4cKs', 'middle_pair'],
])('%s on %s is %s', (hole, board, label) => {
  expect(handLabelOf(parseHolding(hole), parseCards(board))).toBe(label);
});
