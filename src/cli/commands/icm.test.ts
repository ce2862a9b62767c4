import { expect, test } from 'vitest';
import { lab } from '../../../test-support/cli.ts';

const icm = (stacks, payouts, ...more) =>
  lab(['icm', '--stacks', stacks, '--payouts', payouts, ...more]);

test('prints each equity, as a table or as JSON', () => {
  expect(icm('5000,3000,2000', '50,30,20').stdout).toMatch(/^1 +5000 +50.00% +38.393 +38.39%$/m);
  expect(icm('5_000, 5e3, 0', '0.5,0.3,0.2', '--json').json()).toEqual({ equity: [0.4, 0.4, 0.2] });
});

test('thousands marks seat no more players', () => {
  const { equity } = icm('140,000, 96,500, 41,250, 12,750', '450,270,140,80', '--json').json();
  expect(equity.map((one) => one.toFixed(2))).toEqual(['332.33', '289.17', '199.08', '119.41']);
});

test.each([
  ['5000,,2000', '50', 'item 2: "" is not a number'],
  ['5000,-1', '50', 'each 0 or more, but item 2 is -1'],
  ['96,500, 41,250', '50', 'could be 2 numbers or 4'],
  ['5000', '50', '--stacks: list 2 to 20 players, not 1'],
  ['0,0', '50', '--stacks: at least one player must have chips'],
  ['1,2', '50,30,20', '--payouts: there are 3 prizes for 2 players'],
  ['1,2', '30,70', '--payouts: place 2 pays more than place 1'],
])('refuses stacks %s with payouts %s', (stacks, payouts, message) => {
  expect(icm(stacks, payouts)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
