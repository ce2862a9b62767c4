import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatBot } from '../../../engine/config/write/write-config.ts';
import { dataUsedBy } from '../../../engine/strategy/data-reference.ts';
import { scratchFolder } from '../../../test-support/cli.ts';
import { saveBot } from '../../main/workspace/save-bot.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { checksumOf } from '../files/checksum.ts';
import { checkConfig, loadBot, loadExperiment } from '../load-config.ts';
import { Run } from '../runs/run.ts';
import { Workspace } from '../workspace/workspace.ts';
import { pack } from './data-format.ts';
import { dataOf } from './data-of.ts';

const registry = bundledRegistry();
const botWith = (data) => `[[strategies]]\ntype = "trained"\nparams.data = "${data}"\n`;

let bodies = 0;

/** A folder with a bot and its data. Each body is new, since a process remembers what it has seen. */
function setUp(files = {}) {
  const body = new Uint8Array(Buffer.from(`body ${++bodies}`.repeat(20)));
  const home = scratchFolder({
    'my bot.cfr': pack(body),
    'bot.toml': botWith('my bot.cfr'),
    ...files,
  });
  const [file, botFile] = [join(home, 'my bot.cfr'), join(home, 'bot.toml')];
  const check = () => checkConfig(botFile, registry);
  return { home, body, file, botFile, check, reference: `my-bot@${checksumOf(body)}` };
}

const withFormat = (bytes, format) => bytes.fill(format, 8, 9);

test('a path is pinned to its content, which is unpacked once', () => {
  const { body, check, reference } = setUp();
  expect(dataUsedBy([check().resolved])).toEqual([reference]);
  expect(dataOf(reference)).toEqual(body);
  expect(dataOf(reference)).toBe(dataOf(reference));
});

test.each([
  ['missing', () => undefined, /my bot\.cfr": no such file/],
  ['empty', () => '', /it is empty/],
  ['something else', () => 'name = "x"', /it is not a Holdem Lab data file/],
  ['cut short', (bytes) => bytes.subarray(0, -1), /it is damaged/],
  ['changed in one byte', (bytes) => bytes.fill(bytes[30] ^ 1, 30, 31), /it is damaged/],
  ['newer', (bytes) => withFormat(bytes, 2), /it has format 2, .* use a newer version/],
])('a file that is %s is an error at the line that names it', (_, change, message) => {
  const { file, check } = setUp();
  expect(check().diagnostics).toEqual([]);
  const changed = change(readFileSync(file));
  rmSync(file);
  if (changed !== undefined) writeFileSync(file, changed);
  expect(check().diagnostics).toMatchObject([
    { severity: 'error', message: expect.stringMatching(message), span: { line: 3 } },
  ]);
});

test.each([
  ['mine', 'unknown data file "mine"'],
  ['mine@0123456789abcdef', 'copy data/mine@0123456789abcdef.cfr from the run'],
])('"%s" stands for no file', (written, message) => {
  const { check } = setUp({ 'bot.toml': botWith(written) });
  expect(check().diagnostics).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test('reading a config unpacks nothing, so a later change is noticed', () => {
  const { file, check, reference } = setUp();
  expect(check().diagnostics).toEqual([]);
  writeFileSync(file, pack(new Uint8Array(3)));
  expect(() => dataOf(reference)).toThrow(`it has changed: "${reference}" is needed`);
  rmSync(file);
  expect(() => dataOf(reference)).toThrow('it has been moved or deleted');
});

test('a run keeps the data of every swept value, and says when it has lost it', () => {
  const other = new Uint8Array([1, 2, 3, 4]);
  const { home, body, file, reference } = setUp({
    'other.cfr': pack(other),
    'sweep.toml': `[sweep]\nbot = "bot.toml"
[[sweep.parameters]]\npath = "trained.data"\nvalues = ["my bot.cfr", "other.cfr"]`,
  });
  const { experiment } = loadExperiment(join(home, 'sweep.toml'), registry);
  const run = Run.create(join(home, 'run'), experiment);
  rmSync(file);
  rmSync(join(home, 'other.cfr'));
  expect(run.whyNotPlayable({ plugins: [] })).toBeUndefined();
  expect(dataOf(`other@${checksumOf(other)}`)).toEqual(other);
  expect(dataOf(reference)).toEqual(body);
  rmSync(join(run.folder, 'data', `${reference}.cfr`));
  expect(run.whyNotPlayable({ plugins: [] })).toContain(`"${reference}" is missing`);
});

test('a bot that is saved in a workspace takes its data along', () => {
  const { home, file, botFile } = setUp({ 'lab/notes.txt': '' });
  const bot = loadBot(botFile, home, registry);
  const path = saveBot(Workspace.open(join(home, 'lab')), bot, 'bot', 'From\nhere');
  rmSync(file);
  renameSync(join(home, 'lab'), join(home, 'moved'));
  expect(readFileSync(join(home, 'moved', path), 'utf8')).toBe(`# From here\n${formatBot(bot)}`);
  expect(loadBot(join('moved', path), home, registry)).toEqual(bot);
});
