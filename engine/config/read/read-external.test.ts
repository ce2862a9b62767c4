import { expect, it } from 'vitest';
import { readText } from '../../../test-support/configs.ts';
import { externalOf, launchOf } from '../../strategy/external-program.ts';
import { formatBot } from '../write/write-config.ts';

const GUEST = `name = "Guest"
[external]
command = ["bot", "--bluff={bluff}", "{{bluff}}", '{"a": 1}']
env.STYLE = "{style}"
[external.params]
bluff = 0.25
style = "tight"`;

const dealer = { host: 'here', port: 9, game: 'a.game', seed: 1 };
const launched = (bot) => launchOf(externalOf(bot), dealer);
const others = { 'bots/guest.toml': GUEST };

it('fills placeholders, adds the host and port, and starts in the folder of its own file', () => {
  const variant = 'extends = "bots/guest.toml"\n[overrides]\nexternal.bluff = 1';
  const { resolved } = readText(variant, others);
  expect(launched(resolved)).toEqual({
    command: ['bot', '--bluff=1', '{bluff}', '{"a": 1}', 'here', '9'],
    folder: 'bots',
    env: { STYLE: 'tight' },
  });
  expect(externalOf(resolved).program.folder).toBe('bots');
});

it('leaves the host and port to a command that places them', () => {
  const { resolved } = readText('[external]\ncommand = ["bot", "{host}:{port}", "{game}"]');
  expect(launched(resolved).command).toEqual(['bot', 'here:9', 'a.game']);
});

it('writes a bot that reads back the same', () => {
  const { resolved } = readText(GUEST.replace('env.', 'match_hands = 7\nenv.'));
  expect(readText(formatBot(resolved)).resolved).toEqual(resolved);
});

it.each([
  ['command = "python3 bot.py"', '2:11: "command" must be a list'],
  [
    'command = ["python3 bot.py"]',
    'no shell splits this command; write it as ["python3", "bot.py"]',
  ],
  ['command = []', '"command" needs the program'],
  ['command = ["{x}"]\nparams.x = "sh"', 'the program itself cannot be a placeholder'],
  ['command = ["a", "{bluf}"]\nparams.bluff = 1', '2:17: unknown placeholder {bluf}; did you mean'],
  ['command = ["a"]\nparams.bluff = 1', '3:8: "bluff" never reaches the program'],
  ['command = ["a"]\nparams.port = 1', '"port" is reserved'],
  ['command = ["a", "{x}"]\nparams.x = [1]', '"x" must be a number, true, false or text'],
  ['command = ["a"]\nenv."A=B" = "1"', 'the name "A=B" must be letters'],
  ['command = ["a", "{x}"]\nparams.x = 12345678901234567', 'too large to keep exactly'],
  ['command = ["a", "${HOME}"]', 'no shell fills in variables'],
  ['command = ["a"]\nenv.A = 1', '"A" must be text in quotes'],
  ['command = ["a"]\n[[strategies]]\ntype = "caller"', '"strategies" cannot go with [external]'],
])('refuses %j', (table, message) => {
  expect(readText(`[external]\n${table}`).messages).toEqual([expect.stringContaining(message)]);
});

it.each([
  ['[game]\nante = 5', '2:1', 'antes'],
  ['[game]\nbig_blind_ante = 100', '2:1', 'antes'],
  ['[game]\nstraddle = 200', '2:1', 'straddles'],
  ['[game]\nstacks = [100, 900, 900]', '2:1', 'stacks of one big blind or less'],
  ['[tournament]\ncount = 5', '1:2', 'tournaments'],
])('refuses by name a game with %j', (game, place, what) => {
  const message = `a.toml:${place}: "Guest" is an external bot, and the ACPC protocol has no ${what}`;
  const simulation =
    '[[players]]\nbot = "station"\ncount = 2\n[[players]]\nbot = "bots/guest.toml"';
  const sweep =
    '[sweep]\nbot = "shark"\nseats = ["tuned", "shark", "shark"]\nchallengers = ["bots/guest.toml"]';
  for (const cast of [simulation, sweep]) {
    expect(readText(`${game}\n${cast}`, others).messages).toEqual([message]);
  }
});
