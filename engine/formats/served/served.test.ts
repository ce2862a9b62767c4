import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playLine } from '../../../test-support/spots.ts';
import { parseHolding } from '../../cards/card.ts';
import { comboOf } from '../../ranges/combos.ts';
import { always } from '../../strategy/policy.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';
import { lineOf } from '../../table/hand-record.ts';
import { formatMessage } from './message.ts';
import { HOLDING_FEATURES, SPOT_FEATURES } from './observation-layout.ts';
import { readReply } from './reply.ts';
import { withSecondAsking } from './second-asking.ts';

const question = {
  line: lineOf(playLine('r250 c Ah7h2c c r300', { seats: 2 })),
  combos: ['KhQh', 'AsAd'].map((text) => comboOf(...parseHolding(text))),
};

describe('a message', () => {
  const spotWith = (observations) =>
    JSON.parse(formatMessage(1, {}, [question], observations)).spots[0];

  it('has the table and the holdings', () => {
    const spot = spotWith(false);
    expect(spot).toMatchObject({ street: 'flop', board: 'Ah7h2c', position: 0, pot: 800 });
    expect(spot).toMatchObject({ toCall: 300, minRaiseTo: 600, holdings: ['KhQh', 'AsAd'] });
    expect(spot.actions.map(({ kind }) => kind)).toEqual(['raise', 'call', 'check', 'bet']);
    expect(spot).not.toHaveProperty('observation');
  });

  // Trained models depend on these very numbers.
  it('has the observation if that is wanted', () => {
    const { spot, holdings } = spotWith(true).observation;
    expect(spot).toEqual([
      ...[0, 1, 0, 0, 0.2, 0.1111, 0.1111, 0, 0, 1],
      ...[0.2857, 0.1304, 0.8298, 0.9242, 0.2727, 0.0308],
      ...[0.25, 0, 0.25, 0, 1, 1, 0, 0.4, 0.4],
    ]);
    expect(holdings).toEqual([
      [0.9167, 0.8333, 0, 1, 0.9405, expect.closeTo(0.59, 1), 1, 0, 0],
      [1, 1, 1, 0, 1, 1, 0, 0, 0],
    ]);
  });

  it("has its observation's numbers in the order of the manual", () => {
    const page = readFileSync(new URL('../../../docs/training-data.md', import.meta.url), 'utf8');
    const rows = [...page.matchAll(/^\| (\d+)[^|]*\| (`[^|]*)/gm)];
    const listed = rows.flatMap(([, first, names]) =>
      names.match(/\w+/g).map((name, at) => [Number(first) + at, name]),
    );
    expect(listed).toEqual([...[...SPOT_FEATURES, ...HOLDING_FEATURES].entries()]);
  });
});

describe('a reply', () => {
  const read = (answer: string) => readReply(`{"id": 7, "spots": [${answer}]}`, 7, [question]);
  const withRow = (row) => `{"actions": ["fold", 900], "probabilities": [[1, 0], ${row}]}`;
  const withHead = (head) => `{${head}, "probabilities": [[1], [1]]}`;

  it('gives each holding its own actions, scaled to sum to 1', () => {
    const answer = { actions: ['check', 'allin'], rules: ['slow', 'shove'] };
    expect(read(JSON.stringify({ ...answer, probabilities: [null, [0.4999, 0.4999]] }))).toEqual([
      [
        [],
        [
          { action: CALL, probability: expect.closeTo(0.5, 12), rule: 'slow' },
          { action: raiseTo(9750), probability: expect.closeTo(0.5, 12), rule: 'shove' },
        ],
      ],
    ]);
    expect(read(withRow('[0, 1]'))[0][0]).toEqual([{ action: FOLD, probability: 1, rule: 'fold' }]);
    expect(read('null')).toEqual([[[], []]]);
  });

  it.each([
    [withRow('[NaN, 1]'), 'gave "NaN" as the probability of action 1', 'AsAd'],
    [withRow('[0, -Infinity]'), 'gave "-Infinity" as the probability of action 2', 'AsAd'],
    [withRow('[1e999, 0]'), 'sum to Infinity, not 1', 'AsAd'],
    [withRow('[1.5, -0.5]'), 'gave -0.5 as the probability', 'AsAd'],
    [withRow('[0.5, 0.4]'), 'sum to 0.9, not 1', 'AsAd'],
    [withRow('[1]'), 'a list of 1 as a row of probabilities, for 2 actions', 'AsAd'],
    ['{"actions": ["call"], "probabilities": [[1]]}', 'a row each for 2 holdings', '2 holdings'],
    [withHead('"actions": ["bet"]'), 'gave the action "bet"', '2 holdings'],
    [withHead('"actions": [NaN]'), 'gave the action "NaN"', '2 holdings'],
    [withHead('"actions": [1], "rules": []'), 'a list of 0 as "rules"', '2 holdings'],
    [withHead('"actions": [1], "rules": ["=1+1"]'), 'gave the rule "=1+1"', '2 holdings'],
    ['[]', 'gave nothing as "actions"', '2 holdings'],
    ['null, null', 'gave a list of 2 as "spots", for 1 spot', '2 holdings'],
    ['oops', 'is no JSON object', '2 holdings'],
  ])('is refused with its cause and spot: %s', (answer, cause, held) => {
    const spot = `BB with ${held} on Ah7h2c, after BTN raise 250, BB call, BB check, BTN bet 300`;
    expect(() => read(answer)).toThrow(
      expect.objectContaining({ message: expect.stringContaining(cause), spot }),
    );
  });

  it('is refused if it answers another message', () => {
    expect(() => readReply('{"id": 6, "spots": [null]}', 7, [question])).toThrow('gave 6 as "id"');
  });
});

it('an answer that changes is caught, and one that does not costs no further message', () => {
  let [messages, action] = [0, CALL];
  const ask = withSecondAsking((questions) => {
    messages++;
    return questions.map(({ combos }) => combos.map(() => always(action, 'rule')));
  });
  expect([1, 2, 3].map(() => ask([question]).length)).toEqual([1, 1, 1]);
  expect(messages).toBe(3);
  action = FOLD;
  expect(() => ask([question])).toThrow('answered the same question in two ways');
});
