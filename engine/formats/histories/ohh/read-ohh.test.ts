import { expect, test } from 'vitest';
import { asPhh, readHistory, resultsOf } from '../../../../test-support/site-histories.ts';

const act = (player_id: number, action: string, amount = 0, cards?: string[]) => ({
  player_id,
  action,
  amount,
  cards,
});
const BLINDS = [act(1, 'Post SB', 1), act(0, 'Post BB', 2)];

function ohh(actions: object[], pot: object, more: object = {}, later: object[] = []) {
  const players = [
    { id: 0, name: 'Ann', seat: 1, starting_stack: 100 },
    { id: 1, name: 'Bob', seat: 2, starting_stack: 9 },
    { id: 2, name: 'Away', seat: 3, starting_stack: 0 },
  ];
  const game = {
    game_number: 5,
    game_type: 'Holdem',
    bet_limit: { bet_type: 'NL' },
    big_blind_amount: 2,
    dealer_seat: '2',
  };
  const rounds = [{ street: 'Preflop', cards: '', actions: [...BLINDS, ...actions] }, ...later];
  return JSON.stringify({ ohh: { ...game, players, rounds, pots: [pot], ...more } }, null, 1);
}

const FOLDED = ohh([act(1, 'Fold')], { amount: 2, player_wins: [{ player_id: 0, win_amount: 2 }] });

test('hands may follow each other or be items of a list, and a player who sits out is left out', () => {
  for (const text of [`${FOLDED}\n\n${FOLDED}`, FOLDED + FOLDED, `[${FOLDED},\n${FOLDED}]\n`]) {
    expect(readHistory(text).map(resultsOf)).toEqual([
      { Ann: 1, Bob: -1 },
      { Ann: 1, Bob: -1 },
    ]);
  }
});

test('a small raise that puts the opponent all-in stands, and a cash-out replaces every pot', () => {
  const text = ohh(
    [act(1, 'Raise', 7), act(0, 'Raise', 7), act(1, 'Call', 1)],
    {},
    {
      pots: [
        {
          amount: 12,
          rake: 1,
          player_wins: [{ player_id: 1, win_amount: 11, cashout_amount: 14 }],
        },
        { amount: 6, jackpot: 0.5, player_wins: [{ player_id: 1, win_amount: 5.5 }] },
      ],
    },
    [
      {
        street: 'Showdown',
        actions: [act(0, 'Shows Cards', 0, ['Ks', 'Kh']), act(1, 'Shows Cards', 0, ['As', 'Ah'])],
      },
      ...[['2c', '7d', '9h'], ['Js'], ['3c']].map((cards, at) => ({
        street: ['Flop', 'Turn', 'River'][at],
        cards,
      })),
    ],
  );
  expect(readHistory(text).map(resultsOf)).toEqual([{ Ann: -9, Bob: 5 }]);
});

test('after a straddle heads-up the big blind opens, also in the exported hand', () => {
  const [hand] = readHistory(
    ohh([act(1, 'Straddle', 3), act(0, 'Fold')], {
      amount: 4,
      player_wins: [{ player_id: 1, win_amount: 4 }],
    }),
  );
  expect(readHistory(asPhh([hand])).map(resultsOf)).toEqual([{ Ann: -2, Bob: 2 }]);
});

test.each([
  ['"Holdem"', '"Omaha"', 'Omaha', 'the game is "Omaha NL"'],
  ['"starting_stack": 9', '"starting_stack": "lots"', 'lots', 'starting_stack must be a number'],
  ['"big_blind_amount": 2,', '', '"ohh"', 'big_blind_amount is missing'],
  ['"Ann"', 'Ann', 'Ann', 'not valid JSON'],
  [/"win_amount[^]*/, '"win', '"win', 'the hand is cut short'],
])('%s as %s is refused at its line', (from, to, place, reason) => {
  const text = FOLDED.replace(from, to);
  const [{ id, error }, next] = readHistory(`${text}\n${FOLDED}`);
  expect(error?.message).toContain(`hand 5: ${reason}`);
  expect([id, error?.span?.line, next.status]).toEqual([
    '5',
    text.slice(0, text.indexOf(place)).split('\n').length,
    'settled',
  ]);
});
