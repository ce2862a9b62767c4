import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDeal, playRandomly } from '../../test-support/random-hands.ts';
import { playLine } from '../../test-support/spots.ts';
import { parseHolding } from '../cards/card.ts';
import { lineOf } from '../table/hand-record.ts';
import { NO_FILTER, parseLinePattern } from './hand-filter.ts';
import { HandIndex, rowOf } from './hand-index.ts';
import { packRecord, unpackRecord } from './packed-record.ts';

/** Heads-up, so the first of each list is the big blind's. Nobody's stack is known. */
function found(id, players, holes, line, more = {}) {
  const table = playLine(line, { stacks: [Infinity, Infinity] });
  const cards = holes.map((hole) => (hole ? parseHolding(hole) : [null, null]));
  return { id, record: { ...lineOf(table), players, holes: cards, rake: 0 }, ...more };
}

const index = new HandIndex();
for (const hand of [
  found('10', ['Ann', 'Bo'], ['AsKs', ''], 'r300 f', { date: '2024-02-01' }),
  { id: '11', error: { severity: 'error', message: 'cut short' } },
  found('9', ['Anna', 'Ann'], ['7c2d', 'QhQd'], 'r300 c Ah7d2c c r400 r1200 f', { hero: 1 }),
  found('110', ['Bo', 'Ann'], ['', ''], 'c c Ah7d2c c c 3s c c 4s c c', { date: '2024-01-01' }),
]) {
  index.add(hand);
}

const select = (filter, sorting?) =>
  index
    .select({ ...NO_FILTER, ...filter }, sorting)
    .map(rowOf)
    .map(({ id, seat }) => `${id} ${seat.player}`);

it('gives back any hand as it was given', () => {
  const roundTrip = fc.property(anyDeal, (deal) => {
    const record = { ...lineOf(playRandomly(deal).hand), holes: [], rake: 0 };
    expect(unpackRecord(packRecord(record))).toEqual(record);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 100 });
  expect(index.found(1).record.setup.stacks).toEqual([Infinity, Infinity]);
});

it('numbers a refused hand, and leaves it out of the rows', () => {
  expect(index.contents).toMatchObject({ hands: 3, refused: 1, positions: ['BTN', 'BB'] });
  expect(index.regulars).toEqual(['Ann', 'Bo', 'Anna']);
  expect(index.refusals).toMatchObject([{ number: 2, error: { message: 'cut short' } }]);
  expect(index.select(NO_FILTER).map(rowOf)).toMatchObject([
    { number: 1, pot: 2, others: ['Bo'], seat: { position: 'BB', line: 'f', won: -1 } },
    { number: 3, pot: 14, others: ['Anna'], seat: { position: 'BTN', line: 'r/bf', won: -7 } },
    { number: 4, pot: 2, seat: { line: 'x/x/x/x', won: undefined } },
  ]);
});

describe('a filter', () => {
  it.each([
    [{ id: ' #10' }, ['10 Ann', '110 Bo']],
    [{ player: 'Ann' }, ['10 Ann', '9 Ann', '110 Ann']],
    [{ player: 'NNA' }, ['9 Anna']],
    [{ cards: 'AKs, 72o' }, ['10 Ann', '9 Anna']],
    [{ street: 'flop' }, ['9 Ann', '110 Bo']],
    [{ street: 'showdown' }, ['110 Bo']],
    [{ line: '*/xr' }, ['9 Anna']],
    [{ line: 'r' }, ['10 Bo', '9 Ann']],
    [{ line: 'r / b' }, []],
    [{ line: 'R/b*' }, ['9 Ann']],
    [{ player: 'Ann', position: 'BB' }, ['10 Ann']],
    [{ player: 'Bo', cards: 'AKs' }, []],
  ])('%j holds for one seat', (filter, rows) => expect(select(filter)).toEqual(rows));

  it('takes each marked hand once, at its first mark that passes', () => {
    const marks = [1, 0, 1].map((position, actionIndex) => ({
      number: 3,
      hand: index.listed(3),
      position,
      actionIndex,
    }));
    expect(index.select(NO_FILTER, undefined, marks)).toEqual([marks[0]]);
    expect(index.select({ ...NO_FILTER, position: 'BB' }, undefined, marks)).toEqual([marks[1]]);
  });

  it('says what is wrong with a line', () => {
    expect(() => parseLinePattern('r/(b')).toThrow(`"(b" is not a street's actions: use f (fold)`);
    expect(() => parseLinePattern('r/b/b/b/b')).toThrow('four streets at most');
  });
});

it.each([
  ['id', 'ascending', ['9', '10', '110']],
  ['date', 'ascending', ['110', '10', '9']],
  ['date', 'descending', ['10', '110', '9']],
  ['cards', 'descending', ['9', '10', '110']],
  ['won', 'ascending', ['9', '10', '110']],
  ['pot', 'descending', ['9', '10', '110']],
])('sorts by %s, %s, with what is unknown last', (column, direction, ids) => {
  expect(select({}, { column, direction }).map((row) => row.split(' ')[0])).toEqual(ids);
});
