import { cpSync, readFileSync, truncateSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lab, scratchFolder } from '../../test-support/cli.ts';
import { RELEASED_BOTS } from '../../test-support/experiments.ts';

// `played-on.json` is what version 0.1.0 itself printed for these commands. Bundled bots and strategy
// types have been added since, and none of that may matter to a run that does not use them.
const FIXTURES = join(import.meta.dirname, 'fixtures/format-1');
const { runs, exploits } = JSON.parse(readFileSync(join(FIXTURES, 'played-on.json'), 'utf8'));

describe.each(Object.entries(runs))('the released run %s', (name, { hands, length, signature }) => {
  const stored = join(FIXTURES, 'saved', name);
  function copy() {
    const folder = scratchFolder();
    cpSync(stored, folder, { recursive: true });
    return folder;
  }

  it('replays its hands, with their reasons', () => {
    for (const { args, phh } of hands) expect(lab(['hand', stored, ...args]).stdout).toBe(phh);
  });

  it('is finished as it would have been, after a crash', () => {
    const folder = copy();
    const log = join(folder, 'batches.jsonl');
    truncateSync(log, Math.floor(0.8 * statSync(log).size));
    const { results } = JSON.parse(readFileSync(`${stored}.json`, 'utf8'));
    expect(lab(['resume', folder, '--json']).json().signature).toBe(results.signature);
  });

  it.runIf(length)('is extended as it would have been', () => {
    expect(lab(['resume', copy(), ...length, '--json']).json().signature).toBe(signature);
  });
});

it.each(exploits)('exploit $args gives the released figures, also when resumed', (released) => {
  const [bot, ...flags] = released.args;
  const out = scratchFolder();
  const args = ['exploit', join(RELEASED_BOTS, `${bot}.toml`), ...flags, '--out', out, '--json'];
  const results = lab(args).json();
  expect({ ...results, leaks: results.leaks.slice(0, 3) }).toMatchObject(released.results);

  const log = join(out, 'batches.jsonl');
  truncateSync(log, Math.floor(0.6 * statSync(log).size));
  expect(lab(['resume', out, '--json']).json()).toEqual(results);
});
