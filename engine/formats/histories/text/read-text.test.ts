import { describe, expect, test } from 'vitest';
import { asPhh, readHistory, resultsOf } from '../../../../test-support/site-histories.ts';
import { formatDiagnostic } from '../../../problems/diagnostic.ts';

const STARS = "PokerStars Hand #71:  Hold'em No Limit ($1/$2 USD) - 2024/03/09 7:05:00 ET";
const GG = "Poker Hand #RC71: Hold'em No Limit ($1/$2) - 2024/03/09 07:05:00";
const BLINDS = 'Ann: posts small blind $1; Bob: posts big blind $2';

/** Ann, Bob, Cy and Di sit in that order from the button's left. Lines are parted by `; `. */
function hand(
  lines: string,
  { heading = STARS, posts = BLINDS, stacks = ['$100', '$100', '$100', '$100'] } = {},
) {
  const seats = stacks.map(
    (stack, at) => `Seat ${at + 1}: ${['Ann', 'Bob', 'Cy', 'Di'][at]} (${stack} in chips)`,
  );
  const table = `Table 'Vega' 6-max Seat #${stacks.length} is the button`;
  return `${[heading, table, ...seats, posts, '*** HOLE CARDS ***', lines].join('; ').replaceAll(/;\s+/g, '\n')}\n\n`;
}

/** Also requires that the hand is the same after export. */
function read(text: string) {
  const [one, ...others] = readHistory(text);
  expect([one.error, others]).toEqual([undefined, []]);
  const [again] = readHistory(asPhh([one]));
  expect({ ...again.record, mucked: one.record?.mucked }).toEqual(one.record);
  return one;
}

const BOARD =
  '*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [Js]; *** RIVER *** [2c 7d 9h Js] [3c]';
const ALL_IN = `Cy: raises $98 to $100 and is all-in; Di: calls $100 and is all-in; Ann: folds; Bob: folds;
  Cy: shows [As Ah]; Di: shows [Ks Kh]`;
const STEAL = `Dealt to Cy [As Ah]; Cy: raises $4 to $6; Di: folds; Ann: folds; Bob: folds; Uncalled bet ($4) returned to Cy;
  Cy collected $5 from pot; *** SUMMARY ***; Total pot $5 | Rake $0; Seat 3: Cy collected ($5)`;

test('a hand keeps where and when it was played, and whose history it is', () => {
  const { id, details } = read(hand(STEAL));
  expect({ id, ...details }).toEqual({
    ...{ id: '71', hand: '71', site: 'PokerStars', table: 'Vega', hero: 'Cy' },
    ...{ date: '2024-03-09T07:05:00', timeZone: 'ET', currency: 'USD' },
  });
});

test.each([
  [
    'both missed blinds, of which the small one is dead',
    hand(
      `Cy: folds; Di: raises $4 to $6; Ann: folds; Bob: folds; Uncalled bet ($4) returned to Di;
      Di collected $6 from pot; *** SUMMARY ***; Total pot $6 | Rake $0`,
      { posts: `${BLINDS}; Di: posts small & big blinds $3` },
    ),
    [-1, -2, 0, 3],
  ],
  [
    'a second small blind, which is dead',
    hand(
      `Cy: calls $2; Di: folds; Ann: folds; Bob: folds; Cy collected $6 from pot; *** SUMMARY ***; Total pot $6 | Rake $0`,
      { posts: `${BLINDS}; Cy: posts small blind $1` },
    ),
    [-1, -2, 3, 0],
  ],
  [
    'no small blind',
    hand(
      `Bob: folds; Cy: folds; Di: folds; Ann collected $2 from pot; *** SUMMARY ***; Total pot $2 | Rake $0`,
      {
        posts: 'Ann: posts big blind $2',
      },
    ),
    [0, 0, 0, 0],
  ],
  [
    'a straddle that is doubled, and chips from the house',
    hand(
      `Di: folds; Ann: folds; Bob: folds; Uncalled bet ($6) returned to Cy; Cy collected $14 from pot;
      *** SUMMARY ***; Total pot $15 | Rake $0.5 | Jackpot $0.5 | Tax $0.1`,
      {
        heading: GG,
        posts: `Cash Drop to Pot : total $10; ${BLINDS}; Cy: straddle $4; Cy: straddle $8`,
      },
    ),
    [-1, -2, 12, 0],
  ],
  [
    'a cash-out at PokerStars, in place of the pot',
    hand(`${ALL_IN}; ${BOARD}; Cy cashed out the hand for $160.50 | Cash Out Fee $1.62; *** SUMMARY ***;
      Total pot $203 | Rake $3; Seat 3: Cy showed [As Ah] and won ($200) with Aces (pot not awarded as player cashed out)`),
    [-1, -2, 60.5, -100],
  ],
  [
    'cash-outs at GGPoker, beside the pot',
    hand(
      `${ALL_IN}; ${BOARD}; Cy: Pays Cashout Risk ($40); Di: Receives Cashout ($35.5); Cy collected $200 from pot;
      *** SUMMARY ***; Total pot $203 | Rake $2 | Jackpot $1; Seat 3: Cy won ($200), Cashout Risk ($40);
      Seat 4: Di showed [Ks Kh] and lost, EV Cashout ($35.5)`,
      { heading: GG },
    ),
    [-1, -2, 60, -64.5],
  ],
  [
    'two runs that bear the rake unevenly',
    hand(`${ALL_IN}; ${BOARD.replaceAll('*** F', '*** FIRST F').replaceAll(/\* (TURN|RIVER)/g, '* FIRST $1')};
      *** SECOND FLOP *** [Kd 4d 4h]; *** SECOND TURN *** [Kd 4d 4h] [5s]; *** SECOND RIVER *** [Kd 4d 4h 5s] [6s];
      Cy collected $100.50 from pot; Di collected $99.50 from pot; *** SUMMARY ***; Total pot $203 | Rake $3`),
    [-1, -2, 0.5, -0.5],
  ],
  [
    'a cap, at which a deep stack is all-in',
    hand(
      `Cy: raises $38 to $40 and has reached the $40 cap; Di: calls $40 and has reached the $40 cap; Ann: folds; Bob: folds;
      ${BOARD}; Cy: shows [As Ah]; Di: mucks hand; Cy collected $80 from pot; *** SUMMARY ***; Total pot $83 | Rake $3`,
      { heading: STARS.replace('USD', '- $40 Cap -  USD') },
    ),
    [-1, -2, 40, -40],
  ],
  [
    'a tournament, with an absent big blind who is all-in and folded',
    hand(
      `Cy: calls 2,000; Di: folds; Ann: calls 1,000; Bob: folds; *** FLOP *** [2c 7d 9h]; Ann: bets 48,000 and is all-in;
      Cy: calls 48,000 and is all-in; *** TURN *** [7d 9h 2c] [Js]; *** RIVER *** [7d 9h 2c Js] [3c]; Ann: shows [4s 4h];
      Cy: shows [5s 5h]; Cy collected 99,000 from side pot; Cy collected 1,500 from main pot; *** SUMMARY ***; Total pot 100,500`,
      {
        heading:
          "Poker Hand #TM71: Tournament #9, Omaha Fans (Day 1) Hold'em No Limit - Level9(1,000/2,000(0)) - 2024/03/09 07:05:00",
        posts: 'Ann: posts small blind 1,000; Bob: posts big blind 500 and is all-in',
        stacks: ['50,000', '500', '50,000', '9,000'],
      },
    ),
    [-50_000, -500, 50_500, 0],
  ],
  [
    'a sign after the amount, and a decimal comma',
    hand(STEAL).replace(/\$(\d+)/g, '$1,00€'),
    [-1, -2, 3, 0],
  ],
  [
    'chat that looks like play',
    hand(STEAL.replace('Di: folds', `Di: folds; Di said, "Bob: calls $6"; Eve said, "${STARS}"`)),
    [-1, -2, 3, 0],
  ],
])('%s', (_, text, [Ann, Bob, Cy, Di]) => {
  expect(resultsOf(read(text))).toEqual({ Ann, Bob, Cy, Di });
});

describe('a bad hand is refused at its line, and the hands around it load', () => {
  const SHOWDOWN =
    hand(`${ALL_IN}; ${BOARD}; Cy collected $200 from pot; *** SUMMARY ***; Total pot $203 | Rake $3;
    Board [2c 7d 9h Js 3c]; Seat 3: Cy showed [As Ah] and won ($200)`);
  const before = hand(STEAL);

  test.each([
    [
      "Hold'em No Limit",
      'Omaha Pot Limit',
      1,
      'the game is "Omaha Pot Limit", and only no-limit hold\'em is read',
    ],
    ["Hold'em No", "6+ Hold'em No", 1, 'the game is "6+ Hold\'em No Limit"'],
    [/^.*\n/, '', 1, "the first line, with the hand's number, is missing"],
    ['Seat 4: Di', 'Seat 4: Cy', 6, 'Cy is seated twice'],
    ['big blind $2', 'big blind $3', 8, 'the big blind is 2, but Bob posts 3'],
    ['$98 to $100', '$97 to $100', 10, 'a raise by 97 over 2 is not to 100'],
    ['Cy ($100', 'Cy ($120', 10, 'Cy is not all-in: 20 is left'],
    ['calls $100', 'calls $90', 11, 'Di calls 90, but has 100 to call'],
    [
      'Ann: folds\nBob: folds',
      'Bob: folds\nAnn: folds',
      12,
      "Bob acts out of turn: it is Ann's turn",
    ],
    ['Ann: folds', 'Eve: folds', 12, '"Eve" has no seat in this hand'],
    ['Bob: folds', 'Bob: buys insurance $5', 13, '"Bob: buys insurance $5" is not understood'],
    ['[Ks Kh]', '[Ks Js]', 17, 'Js is already held by Di'],
    [/\*\*\* RIVER[^]*/, '', 17, 'the hand is cut short: it has no summary'],
    [/Total pot[^]*/, '', 20, 'the hand is cut short: its summary has no total pot'],
    ['pot $203', 'pot $204', 21, 'the pot is stated as 204, but the bets come to 203'],
    ['Rake $3', 'Rake $2', 21, 'the pot is 203, but 200 is paid out and 2 raked'],
    ['[Ks Kh]', '[9s 9d]', 21, 'Cy wins 0 by the cards, but is paid 200'],
    ['Cy coll', 'Di: Receives Cashout ($204)\nCy coll', 22, 'for 204, but could win only 203'],
    ['Cy coll', 'Bob: Receives Cashout ($1)\nCy coll', 22, 'for 1, but could win only 0'],
    ['won ($200)', 'won ($200), Cashout Risk ($9)', 23, 'a cash-out of -9, but it had 0'],
    ['Board [2c', 'Board [2d', 22, "the summary's board has 2d7d9hJs3c, but 2c7d9hJs3c was dealt"],
    ['won ($200)', 'won ($20)', 23, 'the summary says that Cy won 20, but it collected 200'],
    ['showed [As Ah]', 'showed [As Ad]', 23, 'Cy holds AsAh, not AsAd'],
  ])('%s as %j', (from, to, line, reason) => {
    const hands = readHistory(before + SHOWDOWN.replace(from, to) + before);
    expect(hands.map(({ status }) => status)).toEqual(['settled', 'failed', 'settled']);
    const message = hands[1].error && formatDiagnostic(hands[1].error);
    expect(message).toContain(`hands.txt:${before.split('\n').length - 1 + line}:1: `);
    expect(message).toContain(reason);
  });
});

test('files that were joined without a line break keep their hands apart', () => {
  const joined = `${hand(STEAL).trimEnd()}\uFEFF${hand(STEAL, { heading: GG })}`;
  expect(readHistory(joined).map(({ id, status }) => [id, status])).toEqual([
    ['71', 'settled'],
    ['RC71', 'settled'],
  ]);
});

test('a hand without an end is refused once it passes the limit', () => {
  expect(() => readHistory(`${STARS}\n${'chat\n'.repeat(1e6)}`, 1 << 16)).toThrow(
    /hands.txt:1:1: a hand is longer than the limit/,
  );
});
