import { expect, test } from 'vitest';
import { formatCards, parseCards } from '../../../../engine/cards/card.ts';
import { parseRequest } from '../../../../engine/grid/protocol/request.ts';
import { CALL, FOLD, raiseTo } from '../../../../engine/table/action.ts';
import { afterAction, afterDeal, FIRST_WALK, requestOf, walkOf } from './walk.ts';

const step = (walk, move) =>
  typeof move === 'string' ? afterDeal(walk, parseCards(move)) : afterAction(walk, move);
const TO_THE_TURN = [raiseTo(250), CALL, 'Kh9h4c', CALL, raiseTo(300), CALL, '2s'].reduce(
  step,
  FIRST_WALK,
);
const boardAtEnd = (walk) =>
  formatCards(parseRequest(requestOf({ ...walk, cursor: Infinity })).hand.board);

test.each([TO_THE_TURN, walkOf(requestOf(TO_THE_TURN))])(
  'the same action keeps the rest of the line, and another what is still legal',
  (walk) => {
    const facingBet = { ...walk, cursor: 5 };
    expect(step(facingBet, CALL)).toEqual({ ...walk, cursor: 6 });
    expect(step(facingBet, FOLD).entries.slice(5)).toEqual([{ action: 'fold' }]);
    expect(step({ ...walk, cursor: 4 }, raiseTo(300)).entries).toHaveLength(7);
    expect(step({ ...walk, cursor: 4 }, raiseTo(301)).entries).toHaveLength(7);
    expect(boardAtEnd(step({ ...walk, cursor: 0 }, raiseTo(300)))).toBe('Kh9h4c2s');
    expect(boardAtEnd(step({ ...walk, cursor: 4 }, CALL))).toBe('Kh9h4c2s');
    expect(formatCards(step(facingBet, FOLD).board)).toBe('Kh9h4c2s');
  },
);

test('another flop keeps the line up to a deal that needs one of its cards', () => {
  const atFlop = { ...TO_THE_TURN, cursor: 2 };
  expect(boardAtEnd(step(atFlop, 'AsKsQs'))).toBe('AsKsQs2s');
  const clashing = step(atFlop, 'AsKs2s');
  expect([boardAtEnd(clashing), clashing.entries.length]).toEqual(['AsKs2s', 6]);
});
