import fc from 'fast-check';
import { stringify } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { formatDiagnostic, InputError } from '../../problems/diagnostic.ts';
import { replayPhh } from './read.ts';
import { formatPhhHand } from './write.ts';

const DEAL = 'd dh p1 AsKs, d dh p2 QhQd, d dh p3 7c2d';
const HIDDEN = 'd dh p1 ????, d dh p2 ????, d dh p3 ????';
const ALL_IN = 'p3 f, p1 cbr 100, p2 cc';
const RUN_OUT = 'd db 3c4s5h, d db 9d, d db Kc';

function phh(actions: string, fields = {}) {
  return stringify({
    variant: 'NT',
    antes: [0, 0, 0],
    blinds_or_straddles: [1, 2, 0],
    min_bet: 2,
    starting_stacks: [100, 100, 100],
    actions: actions.split(', '),
    ...fields,
  });
}

const replayAll = (text: string) => [...replayPhh(text, 'hands.phhs')];
const replay = (actions: string, fields = {}) => replayAll(phh(actions, fields))[0];
const stacksAfter = (actions: string, fields = {}) =>
  replay(actions, fields).record?.finishingStacks;

describe('showdowns', () => {
  test.each([
    ['As2s', 'KhKd', [200, 0, 100]],
    ['As2s', '6h2h', [0, 200, 100]],
  ])('the wheel: %s against %s', (one, other, stacks) => {
    const shows = `p1 sm ${one}, p2 sm ${other}`;
    expect(stacksAfter(`${HIDDEN}, ${ALL_IN}, ${shows}, ${RUN_OUT}`)).toEqual(stacks);
  });

  test('a hand may be shown in parts, again, or as a dash', () => {
    const shows = 'p1 sm ??As, p2 sm QhQd, p1 sm Ks??, p2 sm -, p2 sm ????, p1 sm KsAs';
    expect(stacksAfter(`${HIDDEN}, ${ALL_IN}, ${shows}, ${RUN_OUT}`)).toEqual([200, 0, 100]);
  });

  test('a muck gives up the pot, even with the best hand, and is written back', () => {
    const { record } = replay(`${DEAL}, ${ALL_IN}, ${RUN_OUT}, p1 sm`);
    expect(record?.finishingStacks).toEqual([0, 200, 100]);
    expect(record && replayAll(formatPhhHand(record))[0].record).toEqual(record);
  });

  test('the last to muck keeps a side pot that nobody else claims', () => {
    const actions = `${HIDDEN}, p3 cc, p1 cbr 100, p2 cc, ${RUN_OUT}, p1 sm, p2 sm`;
    expect(stacksAfter(actions, { starting_stacks: [100, 100, 2] })).toEqual([0, 196, 6]);
  });

  test('a result that hidden cards decide is unknown', () => {
    const hand = replay(`${HIDDEN}, ${ALL_IN}, ${RUN_OUT}, p1 sm AsKs, p2 sm ????`);
    expect(hand).toMatchObject({ status: 'unknown', record: { finishingStacks: undefined } });
  });
});

describe('amounts and forced bets', () => {
  const cents = { blinds_or_straddles: [0.05, 0.1, 0], min_bet: 0.1 };

  test('decimal amounts become whole cents, and messages keep the units of the file', () => {
    const { record } = replay(`${DEAL}, p3 cbr 0.30000000000000004, p1 f, p2 f`, cents);
    expect(record).toMatchObject({ chipsPerUnit: 100, finishingStacks: [9995, 9990, 10_015] });
    expect(replay(`${DEAL}, p3 cbr 0.15`, cents).error?.message).toContain(
      'a raise to 0.15 is below the minimum of 0.2',
    );
  });

  test('an unknown stack stays unknown', () => {
    const stacks = stacksAfter(`${DEAL}, p3 f, p1 f`, { starting_stacks: [Infinity, 100, 100] });
    expect(stacks).toEqual([Infinity, 101, 100]);
  });

  test.each([
    ['a post', [1, 2, -2], 'p3'],
    ['a post of less than the big blind', [1, 2, 1], 'p3'],
    ['a single blind', [2, 0, 0], 'p2'],
    ['a straddle', [1, 2, 4], 'p1'],
    ['no blinds', [0, 0, 0], 'p1'],
  ])('with %s, %j, %s opens', (_, blinds, opener) => {
    const { record } = replay(`${DEAL}, ${opener} cc`, { blinds_or_straddles: blinds });
    expect(record?.setup.blinds).toEqual(blinds.map(Math.abs));
  });
});

describe('recorded stacks', () => {
  const split = `d dh p1 AsKs, d dh p2 7c2d, d dh p3 AhKh, p3 cbr 100, p1 cc, p2 cc, ${RUN_OUT}`;
  const shortBlind = { starting_stacks: [100, 3, 100] };
  const unknown = `${HIDDEN}, ${ALL_IN}, ${RUN_OUT}`;
  const known = `${DEAL}, ${ALL_IN}, ${RUN_OUT}`;

  test.each([
    ['half chips', split, [101.5, 0, 101.5], shortBlind],
    ['an unfinished hand as it stands', `${DEAL}, p3 cbr 6`, [99, 98, 94], {}],
    ['either winner of an unknown result', unknown, [0, 200, 100], {}],
    ['rake in cents', known, [193.34, 0, 100], { _rake_percent: 3.33 }],
  ])('pass with %s', (_, actions, stacks, fields) => {
    expect(replay(actions, { ...fields, finishing_stacks: stacks }).error).toBeUndefined();
  });

  test.each([
    [split, [101, 0, 102], shortBlind, 'p1 finishes with 102, but finishing_stacks has 101'],
    [known, [199.99, 0.01, 100], {}, 'p1 finishes with 200, but finishing_stacks has 199.99'],
    [known, [179, 0, 100], {}, 'the missing 21 is over 10% of the pot'],
    [known, [0, 197, 100], {}, 'p1 finishes with 200, but finishing_stacks has 0'],
    [known, [197, 0, 99], {}, 'p1 finishes with 200'],
    [known, [197, 0, 100], { _payouts: [1] }, 'p1 finishes with 200'],
    [known, [197, 0, 100], { _rake_percent: 1 }, 'p1 finishes with 198'],
    [split, [102, 0, 95], shortBlind, 'p3 finishes with 101'],
    [unknown, [0, 197, 99], {}, 'p3 finishes with 100'],
    [unknown, [0, 150, 100], {}, 'the missing 50'],
    [unknown, [0, 199, 101], {}, 'p3 finishes with 100'],
    [unknown, [200, 200, 100], {}, 'add up to 300, but finishing_stacks to 500'],
  ])('fail in case %#', (actions, stacks, fields, reason) => {
    const hand = replay(actions, { ...fields, finishing_stacks: stacks });
    expect(hand.error?.message).toContain(reason);
  });

  test.each([
    ['one winner', known, [197, 0, 100], {}, 3],
    ['half a chip', known, [199.5, 0, 100], {}, 0.5],
    ['cents', known, [199.97, 0, 100], {}, 3],
    ['a split pot', split, [99, 0, 99], shortBlind, 5],
    ['an unknown winner', unknown, [0, 197, 100], {}, 3],
  ])('a rake that is not stated is found: %s', (_, actions, stacks, fields, rake) => {
    const { error, record } = replay(actions, { ...fields, finishing_stacks: stacks });
    expect([error, record?.rake]).toEqual([undefined, rake]);
  });

  test('the odd chip is as large as the smallest in play, and goes left of the button', () => {
    const checks = RUN_OUT.replace(/(,|$)/g, ', p2 cc, p3 cc$1');
    const actions = `d dh p1 7c2d, d dh p2 AsKs, d dh p3 AhKh, p3 cc, p1 f, p2 cc, ${checks}`;
    const stakes = { blinds_or_straddles: [25, 50, 0], min_bet: 50 };
    const given = (stacks) => replay(actions, { ...stakes, finishing_stacks: stacks });
    expect(given([75, 125, 100]).record?.finishingStacks).toEqual([75, 125, 100]);
    expect([given([75, 125, 100]).status, given([75, 100, 125]).status]).toEqual([
      'settled',
      'failed',
    ]);
  });

  test('a bomb pot has antes, and no betting before the flop', () => {
    const bomb = `${HIDDEN}, d db Kc8d3s, p1 cc, p2 cbr 10, p3 f, p1 f`;
    expect(stacksAfter(bomb, { antes: [5, 5, 5], blinds_or_straddles: [0, 0, 0] })).toEqual([
      95, 110, 95,
    ]);
    expect(replay(bomb, { antes: [5, 5, 5] }).error?.message).toContain('round is not over');
  });

  describe('of a board that is run twice', () => {
    const once =
      'd dh p1 ????, d dh p2 QsQd, d dh p3 AhKh, p3 cbr 6, p1 f, p2 cc, d db 9h5h2c, p2 cbr 94, p3 cc, d db 3s, d db 8d';
    const twice = `${once}, d db Jh, d db 4c`;

    test('give each run half the pot, also when written out again', () => {
      const { record } = replay(twice);
      expect(record?.finishingStacks).toEqual([99, 100.5, 100.5]);
      expect(replayAll(formatPhhHand(record))[0].record).toEqual(record);
      expect(replay(`${once}, d db Jh`).status).toBe('unfinished');
    });

    test.each([
      [[99, 101, 100], 'settled'],
      [[99, 99, 99], 'settled'],
      [[99, 201, 0], 'failed'],
      [[99, 102, 99], 'failed'],
    ])('%j: %s', (stacks, status) => {
      expect(replay(twice, { finishing_stacks: stacks }).status).toBe(status);
    });
  });

  test('a misspelt field is not passed over in silence', () => {
    const { warnings } = replay(DEAL, { finishing_stack: [1, 2, 3], _mine: 1 });
    expect(warnings.map(({ message }) => message)).toEqual([
      '"finishing_stack" is not a PHH field and is ignored; did you mean "finishing_stacks"?',
    ]);
  });
});

describe('refusals', () => {
  test.each([
    ['p3 f', 'p1 has not been dealt two hole cards'],
    ['d dh p1 AsKsQs', 'p1 would have 3 hole cards'],
    ['d dh p1 AsKx', '"Kx" is not a card'],
    ['d dh p4 AsKs', '"p4" is not a player'],
    [`${DEAL}, p3 raise 6`, '"f", "cc", "cbr" or "sm"'],
    [`${DEAL}, p3 cc 2`, 'nothing may follow "cc"'],
    [`${DEAL}, p3 cbr 4,50`, 'one amount without separators'],
    [`${DEAL}, p3 cbr 4.123456789`, 'more than 8 decimal places'],
    [`${DEAL}, p3 cbr 1e999`, 'beyond the limit'],
    [`${DEAL}, p3 sm 7c2d`, 'before the betting is over'],
    [`${DEAL}, ${ALL_IN}, p3 sm 7c2d`, 'p3 has folded'],
    [`${DEAL}, ${ALL_IN}, p1 sm, p1 sm AsKs`, 'p1 has mucked'],
    [`${DEAL}, ${ALL_IN}, d db ??????`, 'board cards must be known'],
    [`${HIDDEN}, ${ALL_IN}, ${RUN_OUT}, p1 sm AsKc`, 'Kc is already on the board'],
    [`${DEAL}, ${ALL_IN}, d db 3c4s5h, d db 8c8s8h`, 'the turn is one card, not 3'],
  ])('%s: %s', (actions, reason) => {
    const { error } = replay(actions);
    expect(error?.message).toContain(`action ${actions.split(', ').length} (`);
    expect(error?.message).toContain(reason);
  });

  test.each([
    [{ min_bet: undefined }, '1:1: min_bet is missing'],
    [{ antes: [0, 0] }, '2:9: antes lists 2 players, and starting_stacks 3'],
    [{ antes: [0, -1, 0] }, '2:14: item 2 of antes must not be negative'],
    [{ min_bet: '2' }, '4:11: min_bet must be a number'],
    [{ starting_stacks: [100] }, '5:19: starting_stacks must list 2 to 10 players'],
    [{ starting_stacks: [0, 1, 1] }, '5:21: item 1 of starting_stacks must be more than 0'],
    [{ _rake_cap: 3 }, '7:13: _rake_cap needs a _rake_percent'],
    [{ _entrants: 6 }, '7:13: _entrants needs _payouts'],
  ])('%j: %s', (fields, message) => {
    const { error } = replay(DEAL, fields);
    expect(error && formatDiagnostic(error)).toBe(`hands.phhs:${message}`);
  });
});

describe('files', () => {
  const good = phh(`# a note, ${DEAL},   p3  f # tanks, , p1 f`);

  test.each(['\n', '\r\n', '\r'])(
    'a bad hand is refused in place and the rest load (%j)',
    (lineEnd) => {
      const bodies = [
        phh(DEAL, { variant: 'PO' }),
        good,
        phh(`${DEAL}, ${ALL_IN}, ${RUN_OUT}, d db 8c`).replaceAll('", ', '",\n'),
        'actions = ["d dh\n',
        good,
      ];
      const text = bodies.map((body, index) => `[${index + 1}]\n${body}`).join('');
      const hands = replayAll(text.replaceAll('\n', lineEnd));
      expect(hands.map(({ error, status }) => (error ? formatDiagnostic(error) : status))).toEqual([
        `hands.phhs:2:11: hand 1: variant is "PO", and only no-limit Texas hold'em ("NT") is supported`,
        'settled',
        'hands.phhs:30:1: hand 3: action 10 ("d db 8c"): run 2 of the board is due three cards, not 1',
        expect.stringMatching(/^hands.phhs:32:\d+: hand 4: not valid TOML: /),
        'settled',
      ]);
    },
  );

  test('only real headers start a hand', () => {
    const text = `# [0]\n["a b"] # first\n${good}_note = """\n[9]\n"""\n["a b"._more]\n[2\n${good} [3]\n${good}`;
    expect(replayAll(text).map(({ id, status }) => `${id} ${status}`)).toEqual([
      'a b settled',
      '2 failed',
      '3 settled',
    ]);
  });

  test('a hand number too long for a float is no obstacle', () => {
    expect(replayAll(`${good}hand = 9007199254740993999`)[0].status).toBe('settled');
  });

  test.each(['', '# nothing\n', 'PokerStars Hand #1:'])('%j is not a hand history', (text) => {
    expect(() => replayAll(text)).toThrow(InputError);
  });
});

describe('fuzzing finds only clear refusals', () => {
  const SEEDED = { seed: 1, numRuns: 2000 };
  const whole = `${DEAL}, p3 cbr 6, p1 cc, p2 cbr 100, p3 cc, p1 f, p2 sm QhQd, p3 sm, ${RUN_OUT}`;

  function expectVerdicts(text: string) {
    for (const { status, error, record } of replayAll(text)) {
      if (error) expect(error.span?.line).toBeLessThanOrEqual(text.split('\n').length);
      else expect(record && replayAll(formatPhhHand(record))[0].status).toBe(status);
    }
  }

  test('in actions', () => {
    const words = 'd dh db p1 p2 p3 p0 f cc cbr sm - ?? ???? As 8h9h 6 -1 0.001 1e30 #'.split(' ');
    const action = fc.array(fc.constantFrom(...words), { maxLength: 4 }).map((w) => w.join(' '));
    const property = fc.property(fc.nat(13), fc.nat(1), action, (at, removed, added) => {
      expectVerdicts(phh(whole.split(', ').toSpliced(at, removed, added).join(', ')));
    });
    fc.assert(property, SEEDED);
  });

  test('in text', () => {
    const text = `[1]\n${phh(whole, { finishing_stacks: [94, 0, 206] })}[2]\n${phh(whole)}`;
    const junk = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(...`[ ] " ''' \n , . - inf nan e99 e-99 {} [[1]] __proto__`.split(' ')),
    );
    const at = fc.integer({ min: 4, max: text.length });
    const property = fc.property(fc.noBias(at), fc.nat(3), junk, (start, removed, added) => {
      expectVerdicts(text.slice(0, start) + added + text.slice(start + removed));
    });
    fc.assert(property, SEEDED);
  });
});
