import { expect, it } from 'vitest';
import { readText } from '../../../test-support/configs.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { formatBot } from '../write/write-config.ts';

const served = (keys: string) => `[[strategies]]\ntype = "served"\n${keys}\n`;
const PROGRAM = served('command = ["net", "{size}"]\nparams = { size = 1, heat = 0.5 }');

it.each([
  `${PROGRAM}observations = true\nenv.A = "b"\nstart_seconds = 5\n[[strategies]]\ntype = "caller"`,
  served('url = "http://[::1]:8080/strategy_grid?model=2"\nprotocol = "v1"\nweight = 2'),
])('a served strategy is written as it was read: %j', (text) => {
  const { resolved, messages } = readText(text);
  expect(messages).toEqual([]);
  expect(readText(formatBot(resolved as BotSpec)).resolved).toEqual(resolved);
});

it('its values can be overridden', () => {
  const { resolved } = readText('extends = "b.toml"\n[overrides]\n"served.heat" = 2', {
    'b.toml': PROGRAM,
  });
  expect(resolved).toMatchObject({ strategies: [{ params: { size: 1, heat: 2 } }] });
});

it.each([
  ['', 'a.toml:2:8: a served strategy needs "command" or "url"'],
  ['url = "http://a/"\ncommand = ["b"]', '"command" is for a program, and cannot go with "url"'],
  ['command = ["b"]\nprotocol = "v1"', '"protocol" is for a server'],
  ['url = "file:///etc/passwd"', '"url" must be an address'],
  ['url = "http://me:secret@a/"', 'with no user or password'],
  ['command = ["b", "{port}"]', 'unknown placeholder {port}; set it under [strategies.params]'],
  ['comand = ["b"]', 'did you mean "command"?'],
])('%j is refused', (keys, message) => {
  expect(readText(served(keys)).messages).toEqual([expect.stringContaining(message)]);
});

it('a sweep may make only so many commands, but any number of messages', () => {
  const faultsOf = (path: string) =>
    readText(
      `[sweep]\nbot = "b.toml"\nseats = ["tuned", "station"]\n[[sweep.parameters]]\npath = "${path}"\nvalues = [${[...Array(33).keys()]}]`,
      { 'b.toml': PROGRAM },
    ).messages;
  expect(faultsOf('served.heat')).toEqual([]);
  expect(faultsOf('served.size')).toEqual([expect.stringContaining('would run 33 processes')]);
});
