import { expect, it } from 'vitest';
import { readText } from '../../../test-support/configs.ts';
import { configFilesOf } from '../kinds.ts';

const CALL_BASE = 'path = "postflop.call_base"';

const fileWith = ({ sweep = '', parameters = [CALL_BASE], search = '' }) =>
  `[sweep]\nbot = "shark"\n${sweep}\n` +
  parameters.map((keys) => `[[sweep.parameters]]\n${keys}\n`).join('') +
  `[search]\n${search}`;

const TWO_TABLES =
  '[[search.tables]]\nbaseline = "station"\n[[search.tables]]\nseats = ["tuned", "baseline"]';

it("takes bounds from the file, or from the declared range widened to the bot's value", () => {
  const parameters = [`${CALL_BASE}\nfrom = 0.5`, 'path = "postflop.samples"'];
  const search = readText(fileWith({ parameters })).resolved;
  expect(search.parameters).toEqual([
    { path: 'postflop.call_base', from: 0.5, to: 1, ownValue: 0.75, isWhole: false },
    { path: 'postflop.samples', from: 0, to: 10, ownValue: 10, isWhole: true },
  ]);
});

it('seats each table, and is written so that it reads back the same', () => {
  const { resolved } = readText(fileWith({ search: TWO_TABLES }));
  expect(resolved.tables.map(({ stacks }) => stacks.length)).toEqual([6, 2]);
  const [own, ...bots] = configFilesOf(resolved);
  const others = Object.fromEntries(bots.map(({ path, text }) => [path, text]));
  expect(readText(own.text, others).resolved).toEqual(resolved);
});

it.each([
  [{ parameters: [`${CALL_BASE}\nsteps = 3`] }, '6:1: "steps" has no meaning in a search'],
  [{ parameters: [`${CALL_BASE}\nfrom = 0.6\nto = 0.6`] }, '"from" (0.6) must be below "to" (0.6)'],
  [{ parameters: [`${CALL_BASE}\nto = 2`] }, 'must be a number from 0 to 1, not 2'],
  [{ parameters: ['path = "postflop.bluffs"'] }, 'a search moves only numbers'],
  [{ parameters: [CALL_BASE, 'path = "postflop.call_threshold"'] }, 'is swept twice'],
  [{ parameters: [] }, 'a search needs [[sweep.parameters]]'],
  [{ sweep: 'mode = "round_robin"' }, 'a search needs mode = "vs_baseline"'],
  [{ sweep: 'confirm = false' }, 'always ends with a confirmation'],
  [{ sweep: 'challengers = ["station"]' }, '"challengers" cannot go with [search]'],
  [{ sweep: 'fillers = ["station"]', search: TWO_TABLES }, 'cannot go with [[search.tables]]'],
  [{ search: '[stop]\nsequential = true' }, '"stop" cannot go with [search]'],
  [{ search: 'method = "cma"' }, '"method" must be'],
  [{ search: 'hands = 5' }, 'it belongs under [game]'],
  [{ search: `${TWO_TABLES}\n[game]\nseats = 6` }, 'lists 2 seats, but [game] has 6'],
])('refuses %j', (parts, message) => {
  const { resolved, messages } = readText(fileWith(parts));
  expect(messages).toEqual([expect.stringContaining(message)]);
  expect(resolved).toBeUndefined();
});
