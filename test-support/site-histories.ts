// Writes played hands as sites do, without any of the readers' code, so that each checks the other.
import fc from 'fast-check';
import { type Card, formatCard } from '../engine/cards/card.ts';
import { evaluate } from '../engine/cards/evaluator.ts';
import { asPhhSection } from '../engine/formats/histories/as-phh.ts';
import { type HistoryHand, HistoryReader } from '../engine/formats/histories/history-reader.ts';
import { STREETS } from '../engine/table/action.ts';
import { stepThrough } from '../engine/table/hand-record.ts';
import { bigBlindPosition, setUpHand, smallBlindPosition } from '../engine/table/hand-setup.ts';
import { Hand } from '../engine/table/hand.ts';
import { settle } from '../engine/table/pots.ts';
import { playRandomly } from './random-hands.ts';

/** All the hands of a text that arrives in pieces of this size. */
export function readHistory(text: string, pieceSize = Infinity): HistoryHand[] {
  const reader = new HistoryReader('hands.txt');
  const hands: HistoryHand[] = [];
  for (let at = 0; at < text.length; at += pieceSize)
    hands.push(...reader.add(text.slice(at, at + pieceSize)));
  return [...hands, ...reader.finish()];
}

function recordOf({ record, error }: HistoryHand) {
  if (record === undefined) throw new Error(`The hand was refused: ${error?.message}`);
  return record;
}

/** What `import` writes. */
export const asPhh = (hands: readonly HistoryHand[]) =>
  hands.map((hand, at) => asPhhSection(hand, recordOf(hand), at + 1)).join('');

/** By name, what each player won or lost, in the history's units. */
export function resultsOf(hand: HistoryHand) {
  const { players = [], setup, finishingStacks = [], chipsPerUnit = 1 } = recordOf(hand);
  return Object.fromEntries(
    players.map((name, at) => [name, (finishingStacks[at] - setup.stacks[at]) / chipsPerUnit]),
  );
}

const NAMES = [
  'Al',
  'Al B',
  'x: folds',
  'Seat 3',
  '(a) [Ah]',
  'Zoë ♠',
  '"q" \\',
  '$1 in chips',
  'Dealt to',
  '007',
];

export const anySiteHand = fc
  .record({
    stacks: fc.array(fc.oneof(fc.integer({ min: 4, max: 40 }), fc.integer({ min: 20, max: 400 })), {
      minLength: 2,
      maxLength: 10,
    }),
    ante: fc.constantFrom(0, 0, 3),
    straddle: fc.constantFrom(0, 0, 20),
    percent: fc.constantFrom(0, 5),
    names: fc.shuffledSubarray(NAMES, { minLength: 10 }),
    firstSeat: fc.nat(9),
    seed: fc.nat(),
  })
  .map(({ stacks, ante, straddle, percent, names, firstSeat, seed }) => {
    const stakes = {
      smallBlind: 5,
      bigBlind: 10,
      ante,
      straddle: stacks[2] > 25 ? straddle : 0,
      rake: { percent, cap: 30 },
    };
    const { hand, holes } = playRandomly({ setup: setUpHand(stacks, stakes), seed });
    const { finishingStacks, rake } = settle(hand, (at) => evaluate([...holes[at], ...hand.board]));
    const players = stacks.map((stack, at) => ({
      name: names[at],
      seat: ((firstSeat + at) % stacks.length) + 1,
      stack,
      hole: holes[at],
      won: finishingStacks[at] - hand.stacks[at],
      shows: hand.phase === 'showdown' && !hand.folded[at],
    }));
    const results = Object.fromEntries(
      players.map(({ name, stack }, at) => [name, (finishingStacks[at] - stack) / 100]),
    );
    return { id: seed, hand, players, rake, results };
  });

type SiteHand = typeof anySiteHand extends fc.Arbitrary<infer Value> ? Value : never;

/** Each seat's ante and then its blind, as far as its stack goes. */
function postsOf({ hand: { setup, seats } }: SiteHand) {
  const antes = setup.antes.map(
    (ante, at) => ({ at, kind: 'ante', chips: Math.min(ante, setup.stacks[at]) }) as const,
  );
  const blinds = (
    [
      [smallBlindPosition(seats), 'small'],
      [bigBlindPosition(seats), 'big'],
      [2, 'straddle'],
    ] as const
  ).map(([at, kind]) => ({
    at,
    kind,
    chips: Math.min(setup.blinds[at] ?? 0, setup.stacks[at] - antes[at]?.chips),
  }));
  return [...antes, ...blinds].filter(({ chips }) => chips > 0);
}

const dollars = (cents: number) => `$${(cents / 100).toFixed(2)}`;
const listed = (cards: readonly Card[]) => `[${cards.map(formatCard).join(' ')}]`;

export function asPokerStars(played: SiteHand): string {
  const { id, hand, players, rake } = played;
  const words = {
    ante: 'posts the ante',
    small: 'posts small blind',
    big: 'posts big blind',
    straddle: 'straddle',
  };
  const lines = [
    `PokerStars Hand #${id}:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/03/09 7:05:00 ET`,
    `Table 'Vega' 10-max Seat #${players[players.length - 1].seat} is the button`,
    ...players
      .toSorted((a, b) => a.seat - b.seat)
      .map(({ seat, name, stack }) => `Seat ${seat}: ${name} (${dollars(stack)} in chips)`),
    ...postsOf(played).map(
      ({ at, kind, chips }) => `${players[at].name}: ${words[kind]} ${dollars(chips)}`,
    ),
    '*** HOLE CARDS ***',
  ];
  let [acted, bet] = [0, new Hand(hand.setup).currentBet];
  for (const { actions, board, street, currentBet } of [...stepCopies(hand)].slice(1)) {
    if (actions.length === acted) {
      const dealt =
        board.length === 3
          ? listed(board)
          : `${listed(board.slice(0, -1))} ${listed(board.slice(-1))}`;
      lines.push(`*** ${street.toUpperCase()} *** ${dealt}`);
    } else {
      const { position, kind, paid, streetTotal, allIn } = actions[acted++];
      const amount =
        kind === 'raise'
          ? `${dollars(streetTotal - bet)} to ${dollars(streetTotal)}`
          : dollars(paid);
      lines.push(
        `${players[position].name}: ${kind}s${paid > 0 ? ` ${amount}` : ''}${allIn ? ' and is all-in' : ''}`,
      );
    }
    bet = currentBet;
  }
  return [
    ...lines,
    ...players
      .filter(({ shows }) => shows)
      .map(({ name, hole }) => `${name}: shows ${listed(hole)} (a hand)`),
    ...players
      .filter(({ won }) => won > 0)
      .map(({ name, won }) => `${name} collected ${dollars(won)} from pot`),
    '*** SUMMARY ***',
    `Total pot ${dollars(hand.pot)} | Rake ${dollars(rake)}`,
    '\n',
  ].join('\n');
}

function* stepCopies(hand: Hand) {
  for (const table of stepThrough(hand)) yield (table as Hand).clone();
}

export function asOhh(played: SiteHand, raises: 'added' | 'total' = 'added'): string {
  const { id, hand, players, rake } = played;
  const words = { ante: 'Post Ante', small: 'Post SB', big: 'Post BB', straddle: 'Straddle' };
  const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
  const posts = postsOf(played).map(({ at, kind, chips }) => ({
    player_id: at,
    action: words[kind],
    amount: chips / 100,
  }));
  const boards = [[], hand.board.slice(0, 3), hand.board.slice(3, 4), hand.board.slice(4)];
  const rounds = STREETS.slice(0, STREETS.indexOf(hand.street) + 1).map((street, index) => ({
    street: capital(street),
    cards: boards[index].map(formatCard),
    actions: [
      ...(index === 0 ? posts : []),
      ...hand.actions
        .filter((action) => action.street === street)
        .map(({ position, kind, paid, streetTotal }) => ({
          player_id: position,
          action: capital(kind),
          amount: (kind === 'raise' && raises === 'total' ? streetTotal : paid) / 100,
        })),
    ],
  }));
  const shows = players.flatMap(({ shows, hole }, at) =>
    shows ? [{ player_id: at, action: 'Shows Cards', cards: hole.map(formatCard) }] : [],
  );
  const wins = players.flatMap(({ won }, at) =>
    won > 0 ? [{ player_id: at, win_amount: won / 100 }] : [],
  );
  const ohh = {
    game_number: String(id),
    game_type: 'Holdem',
    bet_limit: { bet_type: 'NL' },
    big_blind_amount: 0.1,
    dealer_seat: players[players.length - 1].seat,
    players: players.map(({ name, seat, stack }, at) => ({
      id: at,
      name,
      seat,
      starting_stack: stack / 100,
    })),
    rounds: [...rounds, { street: 'Showdown', actions: shows }],
    pots: [{ amount: hand.pot / 100, rake: rake / 100, player_wins: wins }],
  };
  return `${JSON.stringify({ ohh }, null, 1)}\n\n`;
}
