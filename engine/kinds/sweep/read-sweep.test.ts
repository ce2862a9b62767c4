import { describe, expect, test } from 'vitest';
import { readText } from '../../../test-support/configs.ts';

const axis = (name, values) => `[[sweep.parameters]]\npath = "postflop.${name}"\n${values}\n`;
const THREE_POINTS = axis('call_base', 'values = [0.7, 0.75, 0.8]');
const sweep = (keys, axes = THREE_POINTS, game = '') =>
  `[sweep]\nbot = "shark"\n${keys}\n${axes}[game]\n${game}`;
const sweeping = (name, values) => sweep('', axis(name, values));
const ROBIN = 'mode = "round_robin"';

describe('a sweep', () => {
  test.each([
    ['', '', 6, 'tuned Shark Shark Shark Shark Shark'],
    ['fillers = ["station", "shark"]', 'seats = 5', 5, 'tuned Shark station Shark station'],
    ['baseline = "station"', 'stacks = [500, 600, 700]', 3, 'tuned station station'],
    ['seats = ["station", "tuned", "baseline", "tuned"]', '', 4, 'station tuned Shark tuned'],
    ['fillers = ["namesake.toml"]', 'seats = 4', 4, 'tuned Shark Shark (2) Shark (2)'],
    [ROBIN, '', 3, ''],
    [ROBIN, 'seats = 2', 2, ''],
    [ROBIN, 'seats = 9', 9, ''],
    [`${ROBIN}\nfillers = ["station", "shark"]`, '', 6, 'station Shark station'],
  ])('with %j and %j has %i seats: %s', (keys, game, seats, lineup) => {
    const { resolved, messages } = readText(sweep(keys, THREE_POINTS, game), {
      'namesake.toml': 'name = "Shark"\nextends = "station"',
    });
    expect(messages).toEqual([]);
    expect(resolved.game.stacks).toHaveLength(seats);
    expect(resolved.lineup.map((seat) => seat.name ?? seat).join(' ')).toBe(lineup);
  });

  test('makes a grid of several parameters, under their declared names', () => {
    const axes =
      axis('call_threshold', 'percent = 20\nsteps = 3') +
      axis('samples', 'from = 30\nto = 10\nsteps = 3') +
      axis('opens', 'values = ["AA", "22+"]') +
      axis('bluffs', 'values = [false]');
    const { resolved } = readText(`name = "Grid"\n${sweep(ROBIN, axes)}`);
    expect(resolved).toMatchObject({ kind: 'sweep', name: 'Grid', mode: 'round_robin' });
    expect(resolved.game.stacks).toHaveLength(6);
    expect(resolved.parameters).toEqual([
      { path: 'postflop.call_base', values: [0.6, 0.75, 0.9], ownValue: 0.75 },
      { path: 'postflop.samples', values: [30, 20, 10], ownValue: 10 },
      { path: 'postflop.opens', values: ['AA', '22+'], ownValue: 'QQ+' },
      { path: 'postflop.bluffs', values: [false], ownValue: true },
    ]);
  });

  test.each([
    [sweeping('call_bse', 'values = [1]'), '5:8: the bot has no setting "postflop.call_bse"; did'],
    [sweeping('call_base', 'values = [1, 2]'), '6:14: "postflop.call_base" must be a number from'],
    [sweeping('call_base', 'values = [1, 1.0]'), '6:14: this value is listed twice'],
    [sweeping('call_base', 'values = []'), '6:10: "values" must list 1 to 10000 values'],
    [sweeping('call_base', 'values = 1'), '6:10: "values" must be a list'],
    [sweeping('weight', 'values = [1,5, 2,25]'), '6:10: these look like decimal commas'],
    [sweeping('call_base', 'values = [1]\nsteps = 2'), '7:1: "steps" cannot go with "values"'],
    [sweeping('call_base', ''), '4:3: the values are missing'],
    [sweeping('call_base', 'from = 0\nsteps = 2'), '4:3: "to" is missing'],
    [sweeping('call_base', 'from = 0\nto = 1\nsteps = 1'), '8:9: "steps" must be a whole number'],
    [sweeping('call_base', 'from = 0\nto = 2\nsteps = 3'), '7:6: "postflop.call_base" must be'],
    [sweeping('call_base', 'from = 0\nto = inf\nsteps = 3'), '7:6: "to" must be a number, not inf'],
    [sweeping('call_base', 'from = 1\nto = 1\nsteps = 3'), '7:6: every step gives 1'],
    [sweeping('call_base', 'percent = 50\nsteps = 3'), '6:11: ±50% of 0.75 reaches 1.125, but'],
    [sweeping('call_base', 'percent = 5\nto = 1\nsteps = 3'), '7:1: "to" cannot go with "percent"'],
    [sweeping('draw_weight', 'percent = 5\nsteps = 3'), '6:11: every step gives 0; give "from"'],
    [sweeping('bluffs', 'percent = 5\nsteps = 3'), '6:11: "postflop.bluffs" must be true or false'],
    [sweep('', THREE_POINTS + THREE_POINTS), '8:8: "postflop.call_base" is swept twice'],
    [
      sweep(
        '',
        axis('bluffs', 'values = [true, false]') + axis('call_base', 'percent = 5\nsteps = 5001'),
      ),
      '4:3: the grid has 10002 points, above the limit of 10000',
    ],
    [sweep('', ''), '1:2: [sweep] needs "parameters"'],
    ['[game]\n[swep]', '2:2: unknown key "swep" in a sweep; did you mean "sweep"?'],
    [sweep('seats = ["baseline", "station"]'), '3:9: "seats" needs a "tuned" seat'],
    [sweep('seats = ["tunde", "station"]'), '3:10: unknown bot "tunde"; did you mean "tuned"?'],
    [sweep('seats = ["tuned"]'), '3:9: "seats" lists 1 seat, but a table has 2 to 10'],
    [sweep('seats = ["tuned", "tuned"]', THREE_POINTS, 'seats = 3'), '3:9: "seats" lists 2 seats'],
    [sweep('fillers = []\nseats = ["tuned", "tuned"]'), '3:1: "fillers" cannot go with "seats"'],
    [sweep(`baseline = "shark"\n${ROBIN}`), '3:1: "baseline" has no meaning in a round robin'],
    [sweep(`seats = ["tuned", "tuned"]\n${ROBIN}`), '3:1: "seats" has no meaning in a round robin'],
    [sweep(ROBIN, axis('bluffs', 'values = [true]')), '3:8: a round robin needs 2 points or more'],
  ])('fault %# is refused once, with place and cause', (text, message) => {
    const { messages, resolved } = readText(text);
    expect(messages).toEqual([expect.stringContaining(`a.toml:${message}`)]);
    expect(resolved).toBeUndefined();
  });

  const DRAW_WEIGHTS = axis('draw_weight', 'values = [0, 1]');

  test.each([
    [sweep('', DRAW_WEIGHTS), 'it is read only while "postflop.scoring" is "weighted"'],
    [sweep('', THREE_POINTS + axis('weight', 'values = [0]')), '"postflop.weight" is 0'],
    [sweeping('weight', 'values = [1, 2]'), 'only a weight of 0 matters'],
    [sweeping('samples', 'from = 1\nto = 3\nsteps = 9'), 'give "postflop.samples" only 3 values'],
    [
      sweep('fillers = ["station"]', THREE_POINTS, 'seats = 2'),
      'the filler "station" gets no seat',
    ],
    [sweep(`${ROBIN}\nfillers = ["station"]`, THREE_POINTS, 'seats = 3'), '"station" gets no seat'],
    [sweep('baseline = "station"\nseats = ["tuned", "shark"]'), 'the baseline gets no seat'],
  ])('doubt %# draws a warning, and the sweep stands', (text, message) => {
    const { messages, resolved } = readText(text);
    expect(messages).toEqual([expect.stringContaining(message)]);
    expect(resolved.kind).toBe('sweep');
  });

  test('does not warn of a parameter that some point makes active', () => {
    const axes = DRAW_WEIGHTS + axis('scoring', 'values = ["or_chain", "weighted"]');
    expect(readText(sweep('', axes)).messages).toEqual([]);
  });
});
