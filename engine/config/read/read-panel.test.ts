import { expect, it } from 'vitest';
import { readText } from '../../../test-support/configs.ts';

const TABLE = '[[tables]]\nopponents = ["station", "shark"]\n';
const sweepWith = (keys, more = '') =>
  `[sweep]\nbot = "shark"\n${keys}\n[[sweep.parameters]]\npath = "postflop.call_base"\nvalues = [0.5]\n${more}`;

it('gives each table its own game, and cycles its opponents over the seats', () => {
  const { tables } = readText(
    `${TABLE}seats = 4\nstack_bb = 30\nrake_percent = 5\nrake_cap_bb = 2.5\nweight = 2\n${TABLE}`,
  ).resolved;
  expect(tables[0]).toMatchObject({
    name: 'station, Shark',
    weight: 2,
    game: { stacks: [3000, 3000, 3000, 3000], rakePercent: 5, rakeCap: 250 },
    lineup: ['tuned', { name: 'station' }, { name: 'Shark' }, { name: 'station' }],
  });
  expect(tables[1]).toMatchObject({
    name: 'station, Shark (2)',
    game: { stacks: Array(6).fill(10_000) },
  });
});

it("a sweep over a panel takes the panel's length, unless it has its own", () => {
  const lengthOf = (more) => readText(sweepWith('panel = "standard"', more)).resolved.game.hands;
  expect([lengthOf(''), lengthOf('[game]\nhands = 50')]).toEqual([300, 50]);
});

it.each([
  [`${TABLE}seats = 2`, '2:13: "opponents" must list 1 bot at a table of 2, not 2'],
  [`${TABLE}weight = 0`, '"weight" must be'],
  [`${TABLE}${TABLE}[tables.tournament]`, 'cannot mix cash games and tournaments'],
  [`${TABLE}stack_bb = 5\n[tables.tournament]`, '"stack_bb" has no meaning in a tournament'],
  [`${TABLE}hands = 5`, 'it belongs at the top of the file'],
  [TABLE.repeat(51), 'at most 50 tables'],
  [sweepWith('panel = "standrd"'), 'unknown panel "standrd"'],
  [sweepWith('panel = "gone.toml"'), 'cannot read the panel file'],
  [sweepWith('gauntlet = "bundled/shark.toml"'), 'is a bot, not a panel'],
  [sweepWith('panel = "standard"\nfillers = ["station"]'), '"fillers" cannot go with "panel"'],
  [sweepWith('panel = "standard"', '[game]\nante = 5'), '"ante" cannot go with "panel"'],
  [sweepWith('gauntlet = "standard"', '[tournament]'), 'this sweep plays tournaments'],
  [sweepWith('gauntlet_hands = 5'), 'has no meaning without "gauntlet"'],
])('refuses %j', (text, message) => {
  expect(readText(text).messages).toEqual([expect.stringContaining(message)]);
});
