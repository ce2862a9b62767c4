import { expect, test } from 'vitest';
import { readText } from '../../../test-support/configs.ts';
import { configFilesOf } from '../../kinds/kinds.ts';

const players = (count = 6) => `[[players]]\nbot = "shark"\ncount = ${count}\n`;
const read = (keys, count) => readText(`[tournament]\n${keys}\n${players(count)}`);
const level = (keys) => `[[tournament.levels]]\n${keys}\n`;

test('an empty table is a whole tournament, with blinds that suit the stack', () => {
  const { game } = read('').resolved;
  expect(game).toMatchObject({ hands: 1000, stacks: Array(6).fill(1500), bigBlind: 20 });
  expect(read('stack = 15_000').resolved.game.tournament.levels[1]).toMatchObject({
    smallBlind: 150,
    bigBlind: 300,
    hands: 10,
  });
  const payoutsFor = (count) => read('', count).resolved.game.tournament.payouts;
  expect([2, 6, 9].map(payoutsFor)).toEqual([[100], [65, 35], [50, 30, 20]]);
});

test('listed levels are read, and written so that they read back the same', () => {
  const levels = level('big_blind = 25') + level('big_blind = 50\nante = 5\nhands = 3');
  const { resolved } = read(`count = 60\npayouts = [0.7, 0.3]\nhands_per_level = 7\n${levels}`);
  expect(resolved.game.tournament.levels).toEqual([
    { smallBlind: 13, bigBlind: 25, ante: 0, bigBlindAnte: 0, hands: 7 },
    { smallBlind: 25, bigBlind: 50, ante: 5, bigBlindAnte: 0, hands: 3 },
  ]);
  const [main, ...bots] = configFilesOf(resolved);
  const others = Object.fromEntries(bots.map(({ path, text }) => [path, text]));
  expect(readText(main.text, others).resolved).toEqual(resolved);
});

test.each([
  ['payouts = [30, 70]', /^a.toml:2:11: .*place 2 pays more than place 1/],
  ['payouts = [4, 3, 2, 1]', /^a.toml:2:11: .*there are 4 prizes for 3 players/],
  ['payouts = []', /at least one prize/],
  ['count = 0', /"count" must be/],
  ['big_blind = 20', /it belongs under \[\[tournament.levels\]\]/],
  [level('small_blind = 10'), /needs "big_blind"/],
  [level('small_blind = 30\nbig_blind = 20'), /^a.toml:3:15: the small blind \(30\) is above/],
  ['[game]\nhands = 100', /^a.toml:3:1: "hands" in \[game\] has no meaning.*set "count"/],
  ['[game]\nrake_percent = 5', /"rake_percent" in \[game\] has no meaning/],
  ['[game]\nbig_blind = 20', /"big_blind" in \[game\] has no meaning/],
])('refuses %j', (keys, message) => {
  const { resolved, messages } = read(keys, 3);
  expect(resolved).toBeUndefined();
  expect(messages).toEqual([expect.stringMatching(message)]);
});

test("a search's prizes must suit its smallest table", () => {
  const search = (keys) =>
    readText(`[tournament]\n${keys}\n[sweep]\nbot = "shark"
[[sweep.parameters]]\npath = "postflop.call_base"
[[search.tables]]\n[[search.tables]]\nseats = ["tuned", "station"]`);
  expect(search('').resolved.game.tournament.payouts).toEqual([100]);
  expect(search('payouts = [5, 3, 2]').messages.join()).toContain('3 prizes for 2 players');
});
