import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anySiteHand,
  asOhh,
  asPokerStars,
  asPhh,
  readHistory,
  resultsOf,
} from '../../../test-support/site-histories.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { HistoryHand } from './history-reader.ts';

const RUNS = 200;

test('any hand gives its own result from text and from JSON, and again after export', () => {
  const property = fc.property(anySiteHand, (played) => {
    for (const text of [asPokerStars(played), asOhh(played), asOhh(played, 'total')]) {
      const hands = readHistory(text);
      expect(hands.map(({ error }) => error)).toEqual([undefined]);
      const [again] = readHistory(asPhh(hands));
      expect(again.error).toBeUndefined();
      expect([resultsOf(hands[0]), resultsOf(again)]).toEqual([played.results, played.results]);
      expect(again.details).toEqual(hands[0].details);
    }
  });
  fc.assert(property, { seed: 1, numRuns: RUNS });
});

test('a pot that is paid to a player who lost is refused', () => {
  const property = fc.property(anySiteHand, (played) => {
    const [winner] = played.players.filter(({ won }) => won > 0);
    const loser = played.players.find(({ won, shows }) => won === 0 && shows);
    fc.pre(loser !== undefined);
    const players = played.players.map((one) => ({
      ...one,
      won: one === loser ? winner.won : one === winner ? 0 : one.won,
    }));
    for (const write of [asPokerStars, asOhh]) {
      expect(readHistory(write({ ...played, players }))[0].error?.message).toMatch(
        /by the cards, but is paid/,
      );
    }
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

const ACPC = 'STATE:0:r300c/cr900f:AsKs|QhQd/2c8dKh:-300|300:Ann|Bob\nSCORE:-300|300:Ann|Bob\n';

const anyFile = fc
  .tuple(fc.array(anySiteHand, { minLength: 1, maxLength: 3 }), fc.nat(3))
  .map(([hands, format]) => {
    const text = hands.map(asPokerStars).join('');
    return [text, hands.map((hand) => asOhh(hand)).join(''), asPhh(readHistory(text)), ACPC][
      format
    ];
  });

test('neither line ends nor where the pieces of a file are cut change what is read', () => {
  const property = fc.property(
    anyFile,
    fc.integer({ min: 20, max: 700 }),
    fc.constantFrom('\r\n', '\r', '\n'),
    (text, size, lineEnd) => {
      expect(readHistory(text.replaceAll('\n', lineEnd), size)).toEqual(readHistory(text));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 80 });
});

test('damage ends in a refusal with a line, or in a hand that can be exported', () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(
      '',
      '0',
      '9',
      '-',
      '.',
      ',',
      '1e99',
      '9'.repeat(30),
      '\n',
      '"',
      '[',
      'null',
      'Ah',
      ': ',
      '__proto__',
    ),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 2, 30, 300), junk), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(anyFile, edits, (clean, changes) => {
    const text = changes.reduce((damaged, [place, length, put]) => {
      const characters = [...damaged];
      return characters.toSpliced(place % (characters.length + 1), length, put).join('');
    }, clean);
    let hands: HistoryHand[];
    try {
      hands = readHistory(text);
    } catch (error) {
      return void expect(error).toBeInstanceOf(InputError);
    }
    for (const hand of hands) {
      if (hand.error)
        expect(hand.error.span?.line).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
      else expect(resultsOf(readHistory(asPhh([hand]))[0])).toEqual(resultsOf(hand));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 3 * RUNS });
});
