import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { renderReport } from '../../../engine/kinds/render-report.ts';
import { gameOf } from '../../../test-support/experiments.ts';
import { edit, inProcess, played, sweep } from '../../../test-support/stored-runs.ts';
import { reportInputOf } from './export-report.ts';
import { logFileOf, manifestFileOf } from './run-folder.ts';
import { Run } from './run.ts';

const small = { ...sweep, game: gameOf(3, { hands: 96 }) };

const place = fc.noBias(fc.double({ min: 0, max: 1, noNaN: true }));
const at = ({ length }, share) => Math.floor(share * length);

const spliced = (bytes, from, length, inserted) =>
  Buffer.concat([bytes.subarray(0, from), inserted, bytes.subarray(from + length)]);

/** What crashes, disks and copying do: each is a function from a file's bytes to its new ones. */
const damage = fc.oneof(
  place.map((end) => (bytes) => bytes.subarray(0, at(bytes, end))),
  fc.tuple(place, fc.nat(8), fc.uint8Array({ maxLength: 8 })).map(
    ([from, length, noise]) =>
      (bytes) =>
        spliced(bytes, at(bytes, from), length, noise),
  ),
  place.map((from) => (bytes) => spliced(bytes, at(bytes, from), 4096, Buffer.alloc(4096))),
  fc.array(place, { maxLength: 20 }).map((picks) => (bytes) => {
    const lines = String(bytes).split('\n');
    return Buffer.from(picks.map((pick) => lines[at(lines, pick)]).join('\r\n'));
  }),
);

test('however a log is damaged, resuming ends with the results of an unbroken run', async () => {
  const whole = await played(small);
  const log = logFileOf(whole.folder);
  const bytes = readFileSync(log);
  let incomplete = 0;
  const damages = fc.array(damage, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(damages, async (steps) => {
    writeFileSync(
      log,
      steps.reduce((sofar, step) => step(sofar), bytes),
    );
    const run = new Run(whole.folder);
    if (!run.results().complete) incomplete++;
    await run.play(inProcess());
    expect(run.results()).toEqual(whole.results());
    expect(new Run(whole.folder).results()).toEqual(whole.results());
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
  expect(incomplete).toBeGreaterThan(20);
});

test('however run.json is damaged, the run is refused or has its old results', async () => {
  const whole = await played(small);
  const file = manifestFileOf(whole.folder);
  const bytes = readFileSync(file);
  const keys = [...Object.keys(JSON.parse(String(bytes))), 'version', 'signature'];
  const wrongValue = fc
    .tuple(fc.constantFrom(...keys), fc.option(fc.jsonValue(), { nil: undefined }))
    .map(
      ([wanted, wrong]) =>
        (text) =>
          JSON.stringify(JSON.parse(text), (key, value) => (key === wanted ? wrong : value)),
    );
  const property = fc.property(fc.oneof(damage, wrongValue), (change) => {
    writeFileSync(file, change(bytes));
    let run;
    try {
      run = new Run(whole.folder);
    } catch (error) {
      return void expect(error).toBeInstanceOf(InputError);
    }
    expect(renderReport(reportInputOf(run), 'md')).toContain(whole.results().signature);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a run opens after an editor has saved it with a byte-order mark and CRLF', async () => {
  const whole = await played(small);
  for (const name of ['run.json', 'batches.jsonl']) {
    edit(whole, name, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  }
  expect(new Run(whole.folder).results()).toEqual(whole.results());
});

test('megabytes of zeros in a log cost one record', async () => {
  const whole = await played(small);
  edit(whole, 'batches.jsonl', (text) => `${'\0'.repeat(3 << 20)}\n${text}`);
  const run = new Run(whole.folder);
  expect([run.damagedRecords, run.results()]).toEqual([1, whole.results()]);
});
