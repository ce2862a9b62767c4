import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatCards, parseCards, parseHolding } from '../../cards/card.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';
import { setUpHand } from '../../table/hand-setup.ts';
import { Hand } from '../../table/hand.ts';
import { formatAction, parseAction } from './betting.ts';
import { competitionGame } from './game-definition.ts';
import { formatMatchState, isComment, parseMatchState, parseReply } from './match-state.ts';
import { tableOfState } from './table-of-state.ts';

const gameOf = (...stacks) => setUpHand(stacks, { smallBlind: 50, bigBlind: 100 });
const tableOf = (line, game = competitionGame(2)) => tableOfState(parseMatchState(line), game);

/** Raises are street totals, as our own table counts them. Gives every line that a seat is sent. */
function linesFor(position, game, holeText, boardText, actions) {
  const [holes, board] = [holeText.split(' ').map(parseHolding), parseCards(boardText)];
  const hand = new Hand(game);
  const line = () => formatMatchState(hand, holes, { position, handNumber: 7 });
  const lines = [line()];
  for (const action of actions) {
    hand.act(action);
    while (hand.phase === 'dealing') {
      hand.deal(board.slice(hand.board.length, hand.board.length + hand.cardsDue));
    }
    lines.push(line());
  }
  return lines;
}

describe('writing', () => {
  it('counts a raise over the whole hand, and shows both hands at a heads-up showdown', () => {
    const actions = [
      raiseTo(300),
      CALL,
      raiseTo(400),
      raiseTo(1200),
      CALL,
      CALL,
      CALL,
      raiseTo(500),
      CALL,
    ];
    expect(linesFor(0, competitionGame(2), 'AhKd 9s9c', '2c7dJh4sQc', actions)).toEqual([
      'MATCHSTATE:0:7::AhKd|',
      'MATCHSTATE:0:7:r300:AhKd|',
      'MATCHSTATE:0:7:r300c/:AhKd|/2c7dJh',
      'MATCHSTATE:0:7:r300c/r700:AhKd|/2c7dJh',
      'MATCHSTATE:0:7:r300c/r700r1500:AhKd|/2c7dJh',
      'MATCHSTATE:0:7:r300c/r700r1500c/:AhKd|/2c7dJh/4s',
      'MATCHSTATE:0:7:r300c/r700r1500c/c:AhKd|/2c7dJh/4s',
      'MATCHSTATE:0:7:r300c/r700r1500c/cc/:AhKd|/2c7dJh/4s/Qc',
      'MATCHSTATE:0:7:r300c/r700r1500c/cc/r2000:AhKd|/2c7dJh/4s/Qc',
      'MATCHSTATE:0:7:r300c/r700r1500c/cc/r2000c:AhKd|9s9c/2c7dJh/4s/Qc',
    ]);
  });

  it('runs an all-in out in one message, and keeps a folded hand hidden', () => {
    const actions = [raiseTo(20_000), FOLD, CALL];
    expect(linesFor(1, competitionGame(3), '8h3d AhKd 9s9c', '2c7dJh4sQc', actions).at(-1)).toBe(
      'MATCHSTATE:1:7:r20000fc///:|AhKd|9s9c/2c7dJh/4s/Qc',
    );
  });

  it('shows a seat that has folded the showdown, and its own cards', () => {
    const actions = [raiseTo(20_000), FOLD, CALL];
    expect(linesFor(0, competitionGame(3), '8h3d AhKd 9s9c', '2c7dJh4sQc', actions).at(-1)).toBe(
      'MATCHSTATE:0:7:r20000fc///:8h3d|AhKd|9s9c/2c7dJh/4s/Qc',
    );
  });

  it("shows no winner's cards when all others fold", () => {
    const lines = linesFor(2, competitionGame(3), '8h3d AhKd 9s9c', '', [FOLD, raiseTo(250), FOLD]);
    expect(lines.at(-1)).toBe('MATCHSTATE:2:7:fr250f:||9s9c');
  });

  it('passes over a short all-in while the others bet on', () => {
    const actions = [raiseTo(500), CALL, CALL, raiseTo(200), CALL];
    expect(linesFor(0, gameOf(9000, 9000, 500), '8h3d AhKd 9s9c', '2c7dJh4s', actions).at(-1)).toBe(
      'MATCHSTATE:0:7:r500cc/r700c/:8h3d||/2c7dJh/4s',
    );
  });
});

describe('reading', () => {
  it.each([
    ['MATCHSTATE:0:1::AhKd|', 2, 1],
    ['MATCHSTATE:0:1:c:AhKd|', 2, 0],
    ['MATCHSTATE:0:1:cc/:AhKd|/2c7dJh', 2, 0],
    ['MATCHSTATE:0:1::AhKd||', 3, 2],
    ['MATCHSTATE:0:1:cfc/:AhKd||/2c7dJh', 3, 1],
    ['MATCHSTATE:9:1:fffffff:|||||||||AhKd', 10, 9],
    ['MATCHSTATE:0:1:r300f:AhKd|', 2, -1],
  ])('finds whose turn it is in %s', (line, seats, actor) => {
    expect(tableOf(line, competitionGame(seats)).actor).toBe(actor);
  });

  it('turns totals for the hand into totals for the street, and back', () => {
    const table = tableOf('MATCHSTATE:1:4:r300r900c/r1800:|JdTc/6dJc9c');
    expect(table).toMatchObject({ pot: 2700, toCall: 900, minRaiseTo: 1800, maxRaiseTo: 19_100 });
    expect(parseAction('r3600', table)).toEqual(raiseTo(2700));
    expect(formatAction(raiseTo(19_100), table)).toBe('r20000');
  });

  it('reads a showdown after an all-in', () => {
    const line = 'MATCHSTATE:1:9:r20000c///:KsJs|JdTc/6dJc9c/Kh/Qc';
    const { holes, board } = parseMatchState(line);
    expect([...holes, board].map(formatCards)).toEqual(['KsJs', 'JdTc', '6dJc9cKhQc']);
    expect(tableOf(line)).toMatchObject({ phase: 'showdown', pot: 40_000 });
  });

  it('accepts the raise that only ACPC allows after a short all-in', () => {
    const table = tableOf('MATCHSTATE:1:1:r1000r1200cr1900:|AhKd|', gameOf(1200, 9000, 9000));
    expect(table).toMatchObject({ actor: 1, toCall: 700 });
  });

  it.each([
    ['hello', /not a no-limit hold'em MATCHSTATE/],
    ['MATCHSTATE:0:1:rc/:AhKd|/2c7dJh', /not a no-limit/],
    ['MATCHSTATE:1:1::AhKd|', /position 1 has no cards/],
    ['MATCHSTATE:0:1:cc/:AhKd|/Ah7dJh', /Ah appears twice/],
    ['MATCHSTATE:0:1:cc/:AhKd|', /different streets/],
    ['MATCHSTATE:0:1::AhKd||', /3 seats, but the game has 2/],
    ['MATCHSTATE:0:1:r150:AhKd|', /"r150" cannot be played: .* below the minimum of 200/],
    ['MATCHSTATE:0:1:r30000:AhKd|', /more than the stack allows/],
    ['MATCHSTATE:0:1:c/:AhKd|/2c7dJh', /before the betting is over/],
    ['MATCHSTATE:0:1:cc:AhKd|', /no cards fall/],
  ])('refuses %s', (line, reason) => {
    expect(() => tableOf(line)).toThrow(reason);
  });

  it('splits a reply, and knows a comment', () => {
    const state = 'MATCHSTATE:1:31::|JdTc';
    expect(parseReply(`${state}:r300`)).toEqual({ state, action: 'r300' });
    expect([state, 'c', ''].map(parseReply)).toEqual([undefined, undefined, undefined]);
    expect(['r', 'rx', '300', ''].map((text) => parseAction(text, tableOf(state)))).toEqual(
      Array(4).fill(undefined),
    );
    expect(['# note', '; gui', state].map(isComment)).toEqual([true, true, false]);
  });
});

it('reads back every state that it writes, at any table', () => {
  const deck = [...Array(52).keys()];
  const stacks = fc.array(fc.integer({ min: 101, max: 3000 }), { minLength: 2, maxLength: 10 });
  fc.assert(
    fc.property(stacks, fc.infiniteStream(fc.nat(999)), (chips, dice) => {
      const hand = new Hand(gameOf(...chips));
      const holes = chips.map((_, seat) => [deck[6 + 2 * seat], deck[5 + 2 * seat]]);
      while (hand.phase === 'betting') {
        const roll = dice.next().value;
        const raise = raiseTo(Math.min(hand.minRaiseTo + roll, hand.maxRaiseTo));
        const passive = roll % 4 === 1 && hand.toCall > 0 ? FOLD : CALL;
        hand.act(roll % 4 === 0 && hand.canRaise ? raise : passive);
        while (hand.phase === 'dealing') {
          hand.deal(deck.slice(hand.board.length, hand.board.length + hand.cardsDue));
        }
        const line = formatMatchState(hand, holes, { position: 0, handNumber: 0 });
        const { actions, stacks: left, actor, phase, board } = hand;
        expect(tableOf(line, hand.setup)).toMatchObject({
          actions,
          stacks: left,
          actor,
          phase,
          board,
        });
      }
    }),
    { numRuns: 60 },
  );
});
